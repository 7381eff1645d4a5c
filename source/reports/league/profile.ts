import {levelNamed} from '../../core/players/players.ts';
import {count, printable} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame, League, Profile, Score, Standing, Streak} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {type Ladder, ladderOf} from '../../play/ladder.ts';
import {dayOf} from '../dates.ts';
import {detailsOf, headlineOf} from './history.ts';
import {ratingText} from './table.ts';

/** All that a player's page shows, for one game or overall. */
export interface PlayerFacts {
  readonly profile: Profile;
  readonly played: readonly {readonly game: string; readonly profile: Profile}[];
  readonly recent: readonly FinishedGame[];
  readonly honours: number;
  readonly records: number;
  /** Says that the figures are not just this season's, in a league that has seasons. */
  readonly span: string;
}

const RECENT_GAMES = 30;

/** A table as the screens show it: the computer's levels are a ladder to climb, and take no places from people. */
export const peopleIn = (table: readonly Standing[]): Standing[] =>
  table.filter(({name}) => !levelNamed(name)).map((standing, place) => ({...standing, rank: place + 1}));

/** The same for the place on a player's page. */
function amongPeople(league: League, profile: Profile, game: string | undefined): Profile {
  const people = peopleIn(league.table(game, {season: ALL_TIME}));
  const standing = people.find(({name}) => name === profile.standing.name);
  return standing ? {...profile, standing, outOf: people.length} : profile;
}

export function playerFacts(league: League, name: string, game: string | undefined): PlayerFacts | undefined {
  const played = games.flatMap(({id}) => {
    const profile = league.profile(name, id);
    return profile ? [{game: id, profile}] : [];
  });
  const profile = game === undefined ? league.profile(name) : played.find((one) => one.game === game)?.profile;
  if (!profile) return undefined;
  const counts = (item: {game?: string}): boolean => game === undefined || item.game === game;
  return {
    profile,
    span: league.seasons().length > 0 ? ', all seasons' : '',
    played,
    recent: [...league.history({player: name, game}, {limit: RECENT_GAMES})],
    honours: league.honours().filter((honour) => counts(honour) && honour.winner === name).length,
    records: league.records().filter((record) => counts(record) && record.holder === name).length,
  };
}

export interface ScreenFacts extends PlayerFacts {
  /** For each game at which they are a beginner, by its id. It is shown in place of their rating. */
  readonly ladders: ReadonlyMap<string, Ladder>;
  readonly game?: string;
}

export function screenFacts(league: League, name: string, game: string | undefined): ScreenFacts | undefined {
  const facts = playerFacts(league, name, game);
  if (!facts) return undefined;
  const played = facts.played.map((one) => ({...one, profile: amongPeople(league, one.profile, one.game)}));
  const ladders = played.map((one) => [one.game, ladderOf(league, name, gameWithId(one.game))] as const);
  return {
    ...facts,
    game,
    played,
    profile: amongPeople(league, facts.profile, game),
    ladders: new Map(ladders.filter(([, {isBeginner}]) => isBeginner)),
  };
}

// The league's pages as sentences, which read aloud better than columns do.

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
