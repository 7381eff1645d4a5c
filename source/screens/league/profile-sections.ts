import {count, widthOf} from '../../core/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {otherSeat} from '../../games/rules.ts';
import type {FinishedGame, Profile, Rating, Rival, Streak} from '../../league/league.ts';
import {seatOf} from '../../play/finished.ts';
import {dayOf} from '../../reports/dates.ts';
import type {Area, Look} from '../../ui/look.tsx';
import {bigText} from '../../ui/text/big-text.ts';
import {beside, type Row, spread} from '../../ui/text/spans.ts';
import {
  changeRow,
  colourOfResult,
  curve,
  faint,
  formRow,
  peakOf,
  ratingChart,
  ratingRow,
  resultIn,
  scoreBar,
} from './figures.ts';
import {type Column, gridOf, widthFor} from './grid.ts';
import type {PlayerFacts} from './player-facts.ts';

const BIG_ROWS = 3;
const CAREER_GAP = 2;

const fact = (label: string, figure: Row, width: number, look: Look): Row =>
  spread([faint(label, look)], figure, width);

const describeStreak = ({result, length}: Streak): string =>
  ({W: count(length, 'win'), D: count(length, 'draw'), L: count(length, 'loss', 'losses')})[result];

const likelyRange = ({rating, deviation}: Rating): string =>
  `likely ${Math.round(rating - 2 * deviation)}-${Math.round(rating + 2 * deviation)}`;

const lastChange = ({ratings}: Profile): number => (ratings.at(-1) ?? 0) - (ratings.at(-2) ?? 0);

export const ratingTitle = ({profile}: PlayerFacts): string => (profile.standing.rating ? 'Rating' : 'Ratings');

export const ratingSection = (facts: PlayerFacts, room: Area, look: Look): Row[] =>
  facts.profile.standing.rating ? ratingRows(facts.profile, room, look) : ratingsByGameRows(facts, room, look);

/** The rating in large figures, over a chart of how it got there. */
function ratingRows(profile: Profile, room: Area, look: Look): Row[] {
  const {rating} = profile.standing;
  if (!rating) return [];
  const figure = bigText(String(Math.round(rating.rating)), {ascii: look.ascii}).map((text) => [{text, bold: true}]);
  const notes: Row[] = [
    [...changeRow(lastChange(profile), look), faint(lastChange(profile) === 0 ? 'no change' : ' last game', look)],
    [faint('peak ', look), String(peakOf(profile.ratings))],
    [faint(rating.provisional ? '? provisional' : likelyRange(rating), look)],
  ];
  const gap: Row[] = room.rows > 9 ? [[]] : [];
  const chart = ratingChart(profile.ratings, {...room, rows: room.rows - BIG_ROWS - gap.length}, look);
  return [...beside([figure, notes], 3), ...gap, ...chart];
}

/** Each game's rating and place, with a small chart. */
function ratingsByGameRows({played}: PlayerFacts, room: Area, look: Look): Row[] {
  const each = Math.max(2, Math.floor((room.rows + 1) / Math.max(2, played.length)));
  const gap: Row[] = each > 2 ? [[]] : [];
  return played.flatMap(({game, profile}) => [
    spread(
      [{text: gameWithId(game).title, bold: true}, faint(`  #${profile.standing.rank} of ${profile.outOf}`, look)],
      ratingRow(profile.standing.rating, look),
      room.columns,
    ),
    ...curve(profile.ratings, {columns: room.columns, rows: each - 1 - gap.length}, look),
    ...gap,
  ]);
}

/** The most telling first, since a short panel loses the last. */
export function resultRows(profile: Profile, width: number, look: Look): Row[] {
  const {standing, streak} = profile;
  const tally = (number: number, result: string): Row => [
    {text: `${number}${result}`, colour: colourOfResult(result, look)},
  ];
  const facts: [string, Row][] = [
    ['Place', [{text: `#${standing.rank}`, bold: true}, ` of ${profile.outOf}`]],
    ['Points', [String(standing.points)]],
    ['Form', formRow(standing.form, look)],
    ['Streak', [{text: describeStreak(streak), colour: colourOfResult(streak.result, look)}]],
    ['Best streak', [profile.longestWinningStreak > 0 ? count(profile.longestWinningStreak, 'win') : '-']],
    ['Win rate', [`${Math.round((100 * standing.won) / standing.played)}%`]],
    ['First game', [dayOf(profile.firstPlayedAt)]],
    ['Last game', [dayOf(profile.lastPlayedAt)]],
  ];
  const score = [...tally(standing.won, 'W'), ' ', ...tally(standing.drawn, 'D'), ' ', ...tally(standing.lost, 'L')];
  return [
    spread([count(standing.played, 'game')], score, width),
    scoreBar(standing, width, look),
    ...facts.map(([label, figure]) => fact(label, figure, width, look)),
  ];
}

/** A row of headings, then one for each opponent. */
export function rivalRows({rivals}: Profile, width: number, look: Look): Row[] {
  const barWidth = Math.max(6, Math.floor(width / 4));
  const number = (heading: string, key: 'won' | 'drawn' | 'lost'): Column<Rival> => ({
    heading,
    width: Math.max(
      2,
      widthFor(
        heading,
        rivals.map((rival) => rival[key]),
      ),
    ),
    right: true,
    cell: (rival) => [String(rival[key])],
  });
  const grid = gridOf<Rival>(
    [
      {heading: 'Against', width: 12, growsTo: 20, cell: ({name}) => [name]},
      number('W', 'won'),
      number('D', 'drawn'),
      number('L', 'lost'),
      {heading: '', width: barWidth, optional: 1, cell: (rival) => scoreBar(rival, barWidth, look)},
    ],
    width,
    look,
  );
  return [grid.heading, ...rivals.map(grid.row)];
}

/** In two columns where one would not fit the height. */
export function careerRows({career}: Profile, room: Area, look: Look): Row[] {
  const column = (figures: Profile['career'], width: number): Row[] =>
    figures.map(([label, figure]) => fact(label, [figure], width, look));
  if (career.length <= room.rows) return column(career, room.columns);
  const half = Math.ceil(career.length / 2);
  const [left, right] = [career.slice(0, half), career.slice(half)];
  const need = (figures: Profile['career']): number => Math.max(...figures.map((pair) => widthOf(pair.join(' '))));
  const leftWidth = Math.floor((room.columns - CAREER_GAP + need(left) - need(right)) / 2);
  return beside([column(left, leftWidth), column(right, room.columns - CAREER_GAP - leftWidth)], CAREER_GAP);
}

export function recentRows(games: readonly FinishedGame[], name: string, width: number, look: Look): Row[] {
  return games.map((game) => {
    const opponent = [...formRow(resultIn(game, name), look), ` ${game.players[otherSeat(seatOf(game, name))]}`];
    const when = game.rated ? dayOf(game.endedAt) : 'practice';
    return spread(
      opponent,
      [faint(width >= 48 ? `${gameWithId(game.game).title}  ${when.padStart(10)}` : when, look)],
      width,
    );
  });
}
