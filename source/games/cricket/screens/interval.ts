import {clip, count, spaces} from '../../../core/text.ts';
import {beside, fitRow, type Row} from '../../../ui/text/spans.ts';
import type {Seat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import {ballsLeftIn, cricketRules, type Innings, matchesOf, resultOf, type Series} from '../rules.ts';
import {overs, perOver, teamScore} from '../stats/figures.ts';
import {matchResult, seriesScore} from '../wording.ts';
import {big, type Canvas, middled} from './canvas.ts';
import {bigScore, chanceRow} from './score.ts';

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

/** A band right across the board, so that nobody plays on without noticing. */
function headlineRow({headline, seat}: Interval, {look, width}: Canvas): Row {
  const colour = seat === undefined ? look.colours.accent : look.colours.seats[seat];
  const text = ` ${headline.toUpperCase()} `;
  const side = (columns: number): string => (look.monochrome ? '='.repeat(Math.max(0, columns)) : spaces(columns));
  const before = Math.floor((width - text.length) / 2);
  return [{text: side(before) + text + side(width - before - text.length), colour, bold: true, inverse: true}];
}

const NOTES_WIDTH = 18;

function comingUp({view: {live}, names, isOver}: SceneProps<Series>, canvas: Canvas): Row[] {
  if (!live || isOver) return [];
  const doing = ' bats now.';
  const name = clip(names[live.batting], canvas.width - doing.length);
  const colour = canvas.look.colours.seats[live.batting];
  return [
    [
      {text: name, colour, bold: true},
      {text: doing, bold: true},
    ],
    chanceRow(live, canvas),
  ];
}

export function intervalRows(props: SceneProps<Series>, interval: Interval, unshown: number, canvas: Canvas): Row[] {
  const {look, width, large} = canvas;
  const {closed, notes, lines} = interval;
  const art = closed ? bigScore(closed, unshown, canvas) : big('TOSS', {colour: look.colours.accent}, canvas);
  const noteRows = notes.map((note): Row => [note]);
  return [
    ...beside([art.map((row) => fitRow(row, width - NOTES_WIDTH)), middled(noteRows, art.length)], 0),
    ...(large ? [[]] : []),
    headlineRow(interval, canvas),
    ...lines.map((text): Row => [{text, bold: props.view.live !== undefined}]),
    ...comingUp(props, canvas),
  ];
}
