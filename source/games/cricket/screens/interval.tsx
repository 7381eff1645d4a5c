import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {count} from '../../../core/text.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Line} from '../../../ui/components/text.tsx';
import {useColours} from '../../../ui/look.tsx';
import type {Seat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import {ballsLeftIn, cricketRules, type Innings, matchesOf, resultOf, type Series} from '../rules.ts';
import {overs, perOver, teamScore} from '../stats/figures.ts';
import {matchResult, seriesScore} from '../wording.ts';
import {Band, digitsFor, type Size} from './parts.tsx';
import {BigScore, WinChance} from './score.tsx';

/** What the scoreboard says while no innings is under way: a toss, an innings break or a result. */
export interface Interval {
  readonly title: string;
  readonly headline: string;
  /** Whose news it is. */
  readonly seat: Seat | undefined;
  /** The innings that has just closed. */
  readonly closed: Innings | undefined;
  /** Three short lines to go beside its score. */
  readonly notes: readonly string[];
  /** What comes next, or at the very end how each match went. */
  readonly lines: readonly string[];
}

export function intervalIn(series: Series): Interval | undefined {
  const {live, completed, teams, format} = series;
  if (live && live.balls.length > 0) return undefined;
  const closed = completed.at(-1);
  const batting = live ? teams[live.batting].name : '';
  if (!closed) {
    return {
      title: `Match 1 of ${format.matches}`,
      headline: `${batting} win the toss`,
      seat: live?.batting,
      closed,
      notes: [`${format.overs} overs a side`, `${format.wickets} wickets`, 'Same pick is out'],
      lines: [`${batting} bat first.`],
    };
  }

  const match = matchesOf(series).find(({chase}) => chase === closed);
  const scoreOf = (innings: Innings): string => `${teams[innings.batting].name} ${teamScore(innings)}`;
  if (!match) {
    const {runs, wickets, balls} = closed;
    return {
      title: `Match ${matchesOf(series).length} of ${format.matches}`,
      headline: 'Innings break',
      seat: live?.batting,
      closed,
      notes: [
        scoreOf(closed),
        wickets === format.wickets ? `All out in ${overs(balls.length)}` : `From ${format.overs} overs`,
        `Run rate ${perOver(runs, balls.length)}`,
      ],
      lines: [`${batting} need ${runs + 1} from ${count(live ? ballsLeftIn(live) : 0, 'ball')}.`],
    };
  }

  const scores = [match.first, closed].map(scoreOf);
  if (!live) {
    const seat = cricketRules.outcome(series)?.winner;
    return {
      title: 'The series',
      headline: seriesScore(series, 'won the series'),
      seat,
      closed,
      notes: [`Match ${format.matches}`, ...scores],
      lines: matchesOf(series).map((one) => `Match ${one.number}: ${matchResult(one, series)}.`),
    };
  }
  return {
    title: `Match ${match.number} of ${format.matches}`,
    headline: matchResult(match, series) ?? '',
    seat: resultOf(match)?.winner,
    closed,
    notes: [...scores, seriesScore(series)],
    lines: [`Match ${match.number + 1}: ${batting} win the toss.`],
  };
}

interface Props extends SceneProps<Series> {
  readonly interval: Interval;
  readonly unshown: number;
  readonly size: Size;
}

export function IntervalScore({view: {live}, names, isOver, interval, unshown, size}: Props): ReactNode {
  const {accent, seats} = useColours();
  const {closed, notes, lines, headline, seat} = interval;
  return (
    <>
      <Box justifyContent="space-between" alignItems="center" marginBottom={size === 'large' ? 1 : 0}>
        {closed ? (
          <BigScore innings={closed} unshown={unshown} size={size} />
        ) : (
          <BigText size={digitsFor(size)} color={accent}>
            TOSS
          </BigText>
        )}
        <Box width={18}>
          <Line>{notes.join('\n')}</Line>
        </Box>
      </Box>
      <Band colour={seat === undefined ? accent : seats[seat]}>{headline}</Band>
      <Line bold={live !== undefined}>{lines.join('\n')}</Line>
      {live && !isOver && (
        <>
          <Line bold>
            <Text color={seats[live.batting]}>{names[live.batting]}</Text> bats now.
          </Line>
          <WinChance innings={live} />
        </>
      )}
    </>
  );
}
