import {count} from '../../../core/text.ts';
import type {Scene} from '../../scene.ts';
import {lastDelivery} from '../delivery.ts';
import {HIGHEST_PICK, isWicket, type Series} from '../rules.ts';
import {Banner} from './banner.tsx';
import {Board} from './board.tsx';
import {intervalIn} from './interval.tsx';
import {Side} from './side.tsx';

export const scene: Scene<Series> = {
  Board,
  Side,
  Banner,

  lastEvent(view) {
    const interval = intervalIn(view);
    const delivery = lastDelivery(view);
    if (interval || !delivery) return interval ? `${interval.headline}.` : '';
    const {ball, knock} = delivery;
    return isWicket(ball) ? `${knock.batsman.name} is out.` : `${count(ball.batted, 'run')} to ${knock.batsman.name}.`;
  },

  ask({live}, seat, name) {
    const role = live?.batting === seat ? 'batting' : 'bowling';
    return `${name === undefined ? 'You are' : `${name} is`} ${role}. Pick 1 to ${HIGHEST_PICK}.`;
  },
};
