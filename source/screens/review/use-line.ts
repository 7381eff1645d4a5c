import {useEffect, useMemo, useState} from 'react';
import {valueOrFail} from '../../core/failure.ts';
import {clamp} from '../../core/lists.ts';
import {replay} from '../../games/rules.ts';
import type {ReviewController} from '../../session/review/controller.ts';
import {type Demonstration, describeStep, type MoveView} from '../../session/review/view.ts';
import {useHasFocus} from '../../ui/components/layer.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';

const STEP_MS = 700;
/** For a line with many moves, most of which only fill the board. */
const HURRIED_MS = 450;
const LONG_LINE = 12;

interface Playback {
  readonly line: Demonstration;
  /** How many of its moves are on the board. */
  readonly made: number;
  readonly isPlaying: boolean;
}

interface Line {
  /** Present while a line is on the board: what takes the place of the move's own view, and the keys that step. */
  readonly shown?: Pick<MoveView, 'place' | 'headline' | 'position'> & {readonly bindings: readonly Binding[]};
  open(line: Demonstration): void;
  close(): void;
}

/** Plays a win out on the board, a move at a time. */
export function useLine(controller: ReviewController): Line {
  const {game, review} = controller;
  const [playback, setPlayback] = useState<Playback>();
  const {line, made = 0, isPlaying = false} = playback ?? {};
  const states = useMemo(() => {
    if (!line) return [];
    const {options, moves} = review.game;
    return valueOrFail(replay(game.rules, options, [...moves.slice(0, line.after), ...line.moves])).states.slice(
      line.after,
    );
  }, [game, review, line]);

  const last = states.length - 1;
  const isRunning = useHasFocus() && isPlaying && made < last;
  useEffect(() => {
    if (!line || !isRunning) return;
    const timer = setTimeout(
      () => setPlayback({line, made: made + 1, isPlaying: true}),
      last > LONG_LINE ? HURRIED_MS : STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [isRunning, line, made, last]);

  const controls = {
    open: (opened: Demonstration) => setPlayback({line: opened, made: 1, isPlaying: true}),
    close: () => setPlayback(undefined),
  };
  if (!line) return controls;

  const step = (key: string): void =>
    setPlayback({
      line,
      made: clamp({left: made - 1, right: made + 1, home: 0}[key] ?? last, 0, last),
      isPlaying: false,
    });
  const toggle = (): void => setPlayback({line, made: made < last ? made : 0, isPlaying: !isRunning});
  const shown = {
    place: `What if: ${made} of ${last}`,
    headline: {text: controller.named(describeStep(review, line, made))},
    position: states[made],
    bindings: [
      {keys: ['left', 'right', 'home', 'end'], label: '←→', does: 'step', run: step},
      {keys: ['space'], label: 'Space', does: isRunning ? 'pause' : made < last ? 'play' : 'again', run: toggle},
    ],
  };
  return {...controls, shown};
}
