// The league's pages as sentences, which read aloud better than columns do.

import {count, printable} from '../core/text/text.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {League, Profile, Score, Streak} from '../league/league.ts';
import {dayOf} from './dates.ts';
import {detailsOf, headlineOf} from './history.ts';
import {playerFacts} from './player-facts.ts';
import {ratingText} from './table.ts';

const MOST_LISTED = 5;

export const describeStreak = ({result, length}: Streak): string =>
  ({W: count(length, 'win'), D: count(length, 'draw'), L: count(length, 'loss', 'losses')})[result];

const describeScore = ({won, drawn, lost}: Score): string => `won ${won}, drew ${drawn}, lost ${lost}`;

function standingLine(title: string, {standing, outOf}: Profile): string {
  const rating = standing.rating ? ` Rating ${ratingText(standing.rating)}.` : '';
  return `${title}: place ${standing.rank} of ${outOf}, ${count(standing.points, 'point')}; ${describeScore(standing)}.${rating}`;
}

export function profileLines(league: League, name: string): string[] {
  const facts = playerFacts(league, name, undefined);
  if (!facts) return [`${name} has played no game that counts.`];
  const {profile, played, recent, honours, records} = facts;
  return [
    profile.standing.name,
    standingLine(`Overall${facts.span}`, profile),
    `Streak: ${describeStreak(profile.streak)}. Best streak: ${count(profile.longestWinningStreak, 'win')}.`,
    `First game ${dayOf(profile.firstPlayedAt)}, last game ${dayOf(profile.lastPlayedAt)}.`,
    `Holds ${count(honours, 'honour')} and ${count(records, 'record')}.`,
    ...played.flatMap(({game, profile}) => [
      standingLine(gameWithId(game).title, profile),
      ...profile.career.map(([label, figure]) => `  ${label}: ${figure}.`),
    ]),
    ...profile.rivals.slice(0, MOST_LISTED).map((rival) => `Against ${rival.name}: ${describeScore(rival)}.`),
    'Latest games:',
    ...recent.slice(0, MOST_LISTED).map((game) => `  ${headlineOf(game).join(' ')}: ${detailsOf(game)}.`),
  ];
}

export function recordLines(league: League): string[] {
  const lines = league
    .records()
    .map(
      ({game, title, figure, holder, setAt}) =>
        `${gameWithId(game).title}, ${title}: ${figure}, by ${holder} on ${dayOf(setAt)}.`,
    );
  return lines.length > 0 ? lines : ['No records yet. The first win will set some.'];
}

export function honourLines(league: League): string[] {
  const lines = league
    .honours()
    .map(
      ({winner, title, entrants, wonAt}) =>
        `${winner} won ${printable(title)} on ${dayOf(wonAt)}, among ${count(entrants, 'player')}.`,
    );
  return lines.length > 0 ? lines : ['No honours yet. Win a tournament or a season to get one.'];
}
