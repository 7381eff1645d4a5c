import {Lines} from '../../../ui/lines.tsx';
import type {Scene} from '../../scene.ts';
import {narrator} from '../narrator.ts';
import type {Series} from '../rules.ts';

export const scene: Scene<Series> = {
  Board: ({view, names}) => <Lines rows={narrator.position(view, names).map((line) => [line])} />,
  Side: () => null,
  Banner: () => <Lines rows={[['HAND CRICKET']]} />,
  lastEvent: () => '',
  ask: ({live}, seat) => `You are ${live?.batting === seat ? 'batting' : 'bowling'}. Pick 1 to 6.`,
};
