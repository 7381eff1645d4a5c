import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {count} from '../../../core/text/text.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {useLook} from '../../../ui/look.tsx';
import type {Scene} from '../../scene.ts';
import {HIGHEST_PICK, isWicket} from '../innings.ts';
import {type Series, stageOf} from '../series.ts';
import {lastDelivery} from '../stats/card.ts';
import {CricketBoard} from './board.tsx';
import {interludeIn} from './interlude.ts';
import {Scorecard, TeamCards} from './scorecard.tsx';
import {SidePanels} from './side.tsx';

const STUMPS = '┯━┯━┯\n│ │ │\n│ │ │';

function Banner(): ReactNode {
  const {colours, compact} = useLook();
  return (
    <Box columnGap={1} alignItems="flex-end">
      <BigText color={colours.good} bold>
        {compact ? 'CRICKET' : 'HAND CRICKET'}
      </BigText>
      <Text color={colours.seats[0]}>●</Text>
      <Text color={colours.seats[1]}>{STUMPS}</Text>
    </Box>
  );
}

export const scene: Scene<Series> = {
  Board: CricketBoard,
  Side: SidePanels,
  Banner,
  sheets: {Scorecard: {View: Scorecard}, Teams: {View: TeamCards}},

  lastEvent(view, _names, isResumed) {
    const interlude = interludeIn(view, isResumed);
    if (interlude?.kind === 'tie') return 'The scores are level.';
    if (interlude) return stageOf(view) === 'call' && interlude.kind === 'toss' ? '' : `${interlude.headline}.`;
    const delivery = view.live?.balls.length ? lastDelivery(view) : undefined;
    if (!delivery) return '';
    const {ball, knock} = delivery;
    return isWicket(ball) ? `${knock.name} is out.` : `${count(ball.batted, 'run')} to ${knock.name}.`;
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
