import {useEffect, useMemo, useState} from 'react';
import {valueOrFail} from '../../core/failure.ts';
import type {Verdict} from '../../games/coach.ts';
import {type Demonstration, demonstrationsOf} from '../../games/explanation.ts';
import type {Game} from '../../games/game.ts';
import {replay} from '../../games/rules.ts';
import type {FinishedGame} from '../../league/league.ts';
import {useHasFocus} from '../../ui/components/layer.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';

const STEP_MS = 700;
/** For a line with many moves, most of which only fill the board. */
const HURRIED_MS = 400;
const LONG_LINE = 12;

interface Place {
  /** Which of the verdict's lines. */
  readonly line: number;
  readonly made: number;
  readonly isPlaying: boolean;
}

export interface ShownLine extends Demonstration {
  readonly view: unknown;
  /** How many of its moves are on the board. */
  readonly made: number;
  readonly bindings: readonly Binding[];
  close(): void;
}

/** Plays a verdict's lines out, one after another. `start` is absent when it has none. */
export function useLine(game: Game, finished: FinishedGame, verdict?: Verdict): {shown?: ShownLine; start?(): void} {
  const [place, setPlace] = useState<Place>();
  const lines = useMemo(() => (verdict ? demonstrationsOf(verdict) : []), [verdict]);
  const line = place && lines[place.line];
  const states = useMemo(() => {
    if (!line || !verdict) return [];
    const before = finished.moves.slice(0, verdict.index + (line.isInstead ? 0 : 1));
    return valueOrFail(replay(game.rules, finished.options, [...before, ...line.moves])).states.slice(before.length);
  }, [game, finished, verdict, line]);

  const last = states.length - 1;
  const isRunning = useHasFocus() && place?.isPlaying === true && place.made < last;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => setPlace({...place, made: place.made + 1}), last > LONG_LINE ? HURRIED_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [isRunning, place, last]);

  // A line that takes the move's place begins with that move gone, so that the change can be seen.
  const open = (index: number): void => setPlace({line: index, made: lines[index]?.isInstead ? 0 : 1, isPlaying: true});
  if (!place || !line) return lines.length > 0 ? {start: () => open(0)} : {};

  const step = (key: string): void => {
    const made = {left: Math.max(0, place.made - 1), right: Math.min(last, place.made + 1), home: 0}[key] ?? last;
    setPlace({...place, made, isPlaying: false});
  };
  const other = (place.line + 1) % lines.length;
  const space =
    place.made < last
      ? {does: isRunning ? 'pause' : 'play', run: () => setPlace({...place, isPlaying: !isRunning})}
      : {
          does: other === place.line ? 'again' : lines[other]?.isInstead ? 'the missed win' : 'what follows',
          run: () => open(other),
        };
  const bindings = [
    {keys: ['left', 'right', 'home', 'end'], label: '←→', does: 'step', run: step},
    {keys: ['space'], label: 'Space', ...space},
  ];
  return {shown: {...line, view: states[place.made], made: place.made, bindings, close: () => setPlace(undefined)}};
}
