import {lastOf} from '../../core/lists.ts';
import {levelNamed} from '../../core/players/players.ts';
import {count} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import {REASON_TITLES, THEMES} from '../../games/coach.ts';
import type {Game} from '../../games/game.ts';
import type {League, Profile, Streak, WinDrawLoss} from '../../league/league.ts';
import {type Ladder, ladderOf} from '../../play/ladder.ts';
import {lessonFor, loadLessons} from '../../study/lessons.ts';
import {type Accuracy, type Progress, progressOf} from '../../study/progress.ts';
import {dayOf} from '../dates.ts';
import {detailsOf, headlineOf} from './history.ts';
import {ratingText} from './table.ts';

export interface GameFacts {
  readonly game: Game;
  readonly profile: Profile;
  /** Present while the player is a beginner at this game. The screens show the ladder in place of a rating. */
  readonly ladder?: Ladder;
}

export type PlayerFacts = Readonly<NonNullable<ReturnType<typeof playerFacts>>>;

const RECENT_GAMES = 30;
const MOST_LISTED = 5;
const MOST_SCORES = 10;

/** A place is counted among people alone, as on the screens, unless `amongAll` asks for the printed table's place. */
export function playerFacts(league: League, name: string, id?: string, {amongAll = false} = {}) {
  const profileIn = (game?: string): Profile | undefined =>
    league.standings.profile(name, game, {withoutComputer: !amongAll && !levelNamed(name)});
  const played = games.flatMap((game): GameFacts[] => {
    const profile = profileIn(game.id);
    const ladder = profile && ladderOf(league, name, game);
    return profile ? [{game, profile, ladder: ladder?.isBeginner ? ladder : undefined}] : [];
  });
  const shown: Partial<GameFacts> | undefined =
    id === undefined ? {profile: profileIn()} : played.find(({game}) => game.id === id);
  const counts = ({game}: {game?: string}): boolean => id === undefined || game === id;
  if (!shown?.profile) return undefined;
  return {
    ...shown,
    profile: shown.profile,
    played,
    /** ", all seasons" in a league that has seasons, to say that the figures are not just this season's. */
    span: league.standings.seasons().length > 0 ? ', all seasons' : '',
    recent: [...league.games.history({player: name, game: id}, {limit: RECENT_GAMES})],
    honours: league.honours.all().filter((honour) => counts(honour) && honour.winner === name).length,
    records: league.standings.records().filter((record) => counts(record) && record.holder === name).length,
  };
}

export const describeStreak = ({result, length}: Streak): string =>
  ({W: count(length, 'win'), D: count(length, 'draw'), L: count(length, 'loss', 'losses')})[result];

const describeScore = ({won, drawn, lost}: WinDrawLoss): string => `won ${won}, drew ${drawn}, lost ${lost}`;

function standingLine(title: string, {standing, outOf}: Profile): string {
  const rating = standing.rating ? ` Rating ${ratingText(standing.rating)}.` : '';
  return `${title}: place ${standing.rank} of ${outOf}, ${count(standing.points, 'point')}; ${describeScore(standing)}.${rating}`;
}

export const NO_PROGRESS = 'No game has been reviewed yet. Review one, and its accuracy and mistakes are kept here.';

/** "+6 over the last 5 games". */
export function describeTrend({lately, before, latelyGames}: Accuracy): string | undefined {
  if (before === undefined) return undefined;
  const change = lately === before ? 'no change' : `${lately > before ? '+' : ''}${lately - before}`;
  return `${change} over the last ${latelyGames > 1 ? `${latelyGames} games` : 'game'}`;
}

function accuracyLine(accuracy: Accuracy): string {
  const {game, scores, lately} = accuracy;
  const trend = describeTrend(accuracy);
  const latest = lastOf(scores, MOST_SCORES).join(', ');
  const games = count(scores.length, 'reviewed game');
  return `${gameWithId(game).title} accuracy: ${lately}% lately${trend ? `, ${trend}` : ''}, from ${games}. The latest, oldest first: ${latest}.`;
}

/** What to do about a player's commonest mistake. */
export async function lessonAdvice({weakness}: Progress): Promise<string | undefined> {
  const lesson = weakness && lessonFor(await loadLessons(), weakness);
  return lesson && `To work on: ${REASON_TITLES[weakness].toLowerCase()}. The lesson for it is "${lesson.title}".`;
}

async function progressLines(progress: Progress): Promise<string[]> {
  const {accuracy, mistakes, weakness, unreviewed} = progress;
  if (accuracy.length + mistakes.length === 0) return unreviewed.length > 0 ? [NO_PROGRESS] : [];
  const kinds = mistakes.map(({reason, times}) => `${REASON_TITLES[reason].toLowerCase()}, ${count(times, 'time')}`);
  const advice = await lessonAdvice(progress);
  const theme = weakness && THEMES[weakness].title;
  return [
    ...accuracy.map(accuracyLine),
    ...(kinds.length > 0 ? [`Mistakes, commonest first: ${kinds.join('; ')}.`] : []),
    ...(advice ? [`${advice} Its puzzles are under Themes, as "${theme}".`] : []),
    ...(unreviewed.length > 0
      ? [`${count(unreviewed.length, 'recent game has', 'recent games have')} not been reviewed.`]
      : []),
  ];
}

/** A player's page as sentences, which read aloud better than columns do. */
export async function profileLines(league: League, name: string): Promise<string[]> {
  const facts = playerFacts(league, name, undefined, {amongAll: true});
  const progress = await progressLines(progressOf(league, name));
  if (!facts) return [`${name} has played no game that counts.`, ...progress];
  const {profile, played, recent, honours, records} = facts;
  return [
    profile.standing.name,
    standingLine(`Overall${facts.span}`, profile),
    `Streak: ${describeStreak(profile.streak)}. Best streak: ${count(profile.longestWinningStreak, 'win')}.`,
    `First game ${dayOf(profile.firstPlayedAt)}, last game ${dayOf(profile.lastPlayedAt)}.`,
    `Holds ${count(honours, 'honour')} and ${count(records, 'record')}.`,
    ...played.flatMap(({game, profile}) => [
      standingLine(game.title, profile),
      ...profile.career.map(([label, figure]) => `  ${label}: ${figure}.`),
    ]),
    ...profile.rivals.slice(0, MOST_LISTED).map((rival) => `Against ${rival.name}: ${describeScore(rival)}.`),
    'Latest games:',
    ...recent.slice(0, MOST_LISTED).map((game) => `  ${headlineOf(game).join(' ')}: ${detailsOf(game)}.`),
    ...progress,
  ];
}
