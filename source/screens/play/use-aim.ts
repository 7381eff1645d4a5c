import {useLayoutEffect, useState} from 'react';
import {accept, type Result} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {type Controls, moveRange, readMove} from '../../games/moves.ts';
import type {Move} from '../../games/rules.ts';
import {useReading, WatchedValue} from '../../ui/components/layer.tsx';
import {placeAfterKey} from '../../ui/components/scroll.tsx';
import {type Binding, isDigit, typedBy} from '../../ui/hooks/use-keys.ts';
import {shortcutUnder} from '../../ui/keys.ts';

/** The move that the cursor is on, and any typed text. The game does not change until the move is played. */
interface Aim {
  /** Absent at a secret game until an arrow is pressed. */
  readonly move?: Move;
  /** What has been typed since the last arrow or move. It is played as it stands, so "13" is refused and not read as 3. */
  readonly typed: string;
}

const LONGEST_TYPED = 6;

const firstAim = ({start, secret, words}: Controls): Aim => ({move: secret || words ? undefined : start, typed: ''});

function slide({moves, start}: Controls, {move}: Aim, key: string): Aim {
  const place = move === undefined ? moves.indexOf(start) : placeAfterKey(key, moves.indexOf(move), moves.length - 1);
  return {move: moves[place], typed: ''};
}

/** A lone minus sign counts as 6, which shares its key on AZERTY. Before a digit it stays, so that "-1" is refused. */
const meantBy = (typed: string): string => (typed === '-' && shortcutUnder(typed)) || typed;

function type({moves}: Controls, aim: Aim, key: string): Aim {
  // A digit replaces what was typed if that was only letters, or if it was a digit and no move has two digits.
  const isChangeOfMind = isDigit(aim.typed) && moves.every((move) => move < 10);
  const startsAfresh = isDigit(key) && (isChangeOfMind || !/[\d.-]/.test(aim.typed));
  const typed =
    key === 'backspace' ? aim.typed.slice(0, -1) : ((startsAfresh ? '' : aim.typed) + key).slice(0, LONGEST_TYPED);
  return {move: moves.find((move) => String(move) === meantBy(typed)) ?? aim.move, typed};
}

/** Whether the cursor is on what Enter would play. */
const isOnTarget = ({move, typed}: Aim): boolean => typed === '' || meantBy(typed) === String(move);

/** Holds the chosen move and typed text outside React, so that an arrow key redraws the board and not the page. */
class Cursor extends WatchedValue<Aim> {
  /** The aimed move. Undefined while the typed text is not a valid move. */
  get move(): Move | undefined {
    return isOnTarget(this.value) ? this.value.move : undefined;
  }
}

type OnMove = (move: Result<Move>, restingAt: Aim) => void;

function aimBindings(controls: Controls, cursor: Cursor, onAim: (aim: Aim) => void, onMove: OnMove): Binding[] {
  const {secret, words, noun, verb, playKeys = []} = controls;
  const arrows = ['left', 'right', 'home', 'end'];
  const onArrow = (key: string): void => onAim(slide(controls, cursor.value, key));
  const play = {
    keys: ['enter', ...playKeys],
    label: 'Enter',
    does: verb,
    ignoresWheel: playKeys.includes('down'),
    run(): void {
      const aim = cursor.value;
      if (aim.typed !== '') onMove(readMove(meantBy(aim.typed), controls), {...aim, typed: ''});
      else if (aim.move !== undefined) onMove(accept(aim.move), aim);
    },
  };
  if (words) {
    // Only arrows choose between words such as "bat" and "bowl". A digit may have been typed for the previous pick.
    const aimAt = (key: string): void => onAim({move: key === 'left' ? 1 : words.length, typed: ''});
    return [{keys: ['left', 'right'], does: moveRange(controls), run: aimAt}, play];
  }
  if (secret) {
    // A number clears the cursor, so an Enter that follows it has nothing to play.
    const pick = (key: string): void => onMove(readMove(key, controls), firstAim(controls));
    return [
      {keys: isDigit, label: moveRange(controls), does: verb, run: pick},
      {keys: arrows, label: '←→', does: 'aim', minor: cursor.move === undefined, run: onArrow},
      {...play, minor: cursor.move === undefined},
    ];
  }
  return [
    {keys: arrows, label: `←→ ${moveRange(controls)}`, does: noun, run: onArrow},
    {keys: (key) => /^([0-9.-]|backspace)$/.test(key), run: (key) => onAim(type(controls, cursor.value, key))},
    play,
    ...playKeys.map((key) => ({keys: [key], does: verb, minor: true, run: play.run})),
  ];
}

interface Options {
  /** A hinted move. The cursor jumps to it, so that Enter plays the hint. */
  readonly suggestion?: Move;
  /** Two people are at the keyboard, so a cursor left on a secret pick would give it away. */
  readonly isShared?: boolean;
  /** For puzzles and reviews, which jump between positions. Each new `id` puts the cursor on a legal move again. */
  readonly setUp?: {readonly id: string; readonly legal: readonly Move[]};
  onMove(move: Result<Move>): void;
  onAim?(): void;
}

export type AimState = ReturnType<typeof useAim>;

const describeTyped = (typed: string, controls: Controls): string =>
  /^[\d.-]+$/.test(typed)
    ? `Typed: ${typed}_`
    : `${quote(typed)} is not a ${controls.noun}. Press ${moveRange(controls)}, or use the arrow keys.`;

function nearestOf(legal: readonly Move[], wanted: Move): Move {
  const distance = (move: Move): number => Math.abs(move - wanted);
  return legal.toSorted((one, other) => distance(one) - distance(other))[0] ?? wanted;
}

/** A cursor over a game's moves, and the keys that move it and play. */
export function useAim(controls: Controls, {suggestion, isShared, setUp, onMove, onAim}: Options) {
  const first = (): Aim => firstAim({...controls, start: nearestOf(setUp?.legal ?? [], controls.start)});
  const [cursor] = useState(() => new Cursor(first()));
  const isAiming = useReading(cursor, () => cursor.move !== undefined);
  const typed = useReading(cursor, () => (isOnTarget(cursor.value) ? undefined : cursor.value.typed));

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new position or new words reset the cursor
  useLayoutEffect(() => cursor.set(first()), [cursor, setUp?.id, controls.words]);
  useLayoutEffect(() => {
    if (suggestion !== undefined) cursor.set({move: suggestion, typed: ''});
  }, [cursor, suggestion]);

  const aimAt = (next: Aim): void => {
    cursor.set(next);
    onAim?.();
  };
  const play: OnMove = (move, restingAt) => {
    cursor.set(controls.secret && isShared ? firstAim(controls) : restingAt);
    onMove(move);
  };
  const strayKeys: Binding = {
    keys: (key) => !controls.secret && !controls.words && key !== '?' && typedBy(key) === key,
    isLastResort: true,
    run: (key) => aimAt(type(controls, cursor.value, key)),
  };
  return {
    cursor,
    isAiming,
    /** What to say about what is typed, while that is not a move. */
    typing: typed && describeTyped(typed, controls),
    bindings: aimBindings(controls, cursor, aimAt, play),
    /** Goes last on a page. It makes other letters part of the move, so that "x, Enter" is refused and plays nothing. */
    strayKeys,
  };
}
