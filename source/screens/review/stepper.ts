import {useEffect, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {Game} from '../../games/game.ts';
import type {FinishedGame} from '../../league/league.ts';
import {type Step, stepsOf} from '../../play/finished.ts';
import {useHasFocus} from '../../ui/components/layer.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';

const STEP_MS = 800;
const LEAP = 10;

interface Stepper {
  readonly game: Game;
  readonly steps: readonly Step[];
  readonly index: number;
  readonly isAtEnd: boolean;
  /** "Move 3 of 14". */
  readonly place: string;
  readonly view: unknown;
  readonly bindings: readonly Binding[];
}

/** A place in a finished game, moved by the arrow keys or left to play by itself. */
export function useStepper(finished: FinishedGame): Stepper {
  const game = gameWithId(finished.game);
  const [steps] = useState(() => stepsOf(finished));
  const last = steps.length - 1;
  const [{index, playing}, setPlace] = useState({index: 0, playing: false});
  const isPlaying = useHasFocus() && playing && index < last;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setPlace({index: index + 1, playing: true}), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, index]);

  const goTo = (wanted: number): void => setPlace({index: clamp(wanted, 0, last), playing: false});
  const distances: Record<string, number> = {left: -1, right: 1, pageup: -LEAP, pagedown: LEAP, home: -last, end: last};
  const step = (key: string): void => goTo(index + (distances[key] ?? 0));
  const togglePlay = (): void => setPlace({index: index === last ? 0 : index, playing: !isPlaying});
  return {
    game,
    steps,
    index,
    isAtEnd: index === last,
    place: `${game.step?.(finished.options) ?? 'Move'} ${index} of ${last}`,
    view: game.rules.viewFor(steps[index]?.state, 'spectator'),
    bindings: [
      {keys: ['left', 'right'], label: '←→', does: 'step', run: step},
      {keys: ['space'], label: 'Space', does: isPlaying ? 'pause' : 'play', run: togglePlay},
      {keys: ['home', 'end'], label: 'Home End', does: 'first, last', minor: true, run: step},
      {keys: ['pageup', 'pagedown'], label: 'PgUp PgDn', does: `${LEAP} at a time`, minor: true, run: step},
    ],
  };
}
