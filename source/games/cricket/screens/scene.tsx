import {count} from '../../../core/text/text.ts';
import type {Scene} from '../../scene.ts';
import {lastDelivery} from '../delivery.ts';
import {HIGHEST_PICK, isWicket} from '../innings.ts';
import {type Series, stageOf} from '../series.ts';
import {scorecard} from '../stats/scorecard.ts';
import {teamStats} from '../stats/series.ts';
import {Banner} from './banner.tsx';
import {Board} from './board.tsx';
import {momentIn} from './moments.ts';
import {Scorecard} from './scorecard.tsx';
import {Side} from './side.tsx';
import {TeamsTable} from './teams-table.tsx';

export const scene: Scene<Series> = {
  Board,
  Side,
  Banner,
  sheets: {[scorecard.tab]: {View: Scorecard}, [teamStats.tab]: {View: TeamsTable}},

  lastEvent(view, _names, isResumed) {
    const moment = momentIn(view, isResumed);
    if (moment?.kind === 'tie') return 'The scores are level.';
    if (moment) return stageOf(view) === 'call' && moment.kind === 'toss' ? '' : `${moment.headline}.`;
    const delivery = view.live?.balls.length ? lastDelivery(view) : undefined;
    if (!delivery) return '';
    const {ball, knock} = delivery;
    return isWicket(ball) ? `${knock.batsman.name} is out.` : `${count(ball.batted, 'run')} to ${knock.batsman.name}.`;
  },

  ask(view, seat, name) {
    const pick = `Pick 1 to ${HIGHEST_PICK}.`;
    const stage = stageOf(view);
    if (stage === 'ball') {
      return `${name === undefined ? 'You are' : `${name} is`} ${view.live?.batting === seat ? 'batting' : 'bowling'}. ${pick}`;
    }
    const whose = name === undefined ? 'Your' : `${name}'s`;
    if (stage === 'throw') return `${whose} number for the toss. ${pick}`;
    return stage === 'call'
      ? `${whose} call: ← odd or → even, then Enter.`
      : `${whose} choice: ← bat or → bowl, then Enter.`;
  },
};
