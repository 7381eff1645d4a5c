import {refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame, League, Season, TableView} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {minuteOf} from '../../reports/dates.ts';
import {headlineOf} from '../../reports/league/history.ts';
import {honourLines, profileLines, recordLines} from '../../reports/league/profile.ts';
import {progressLines} from '../../reports/league/progress.ts';
import {seasonTitle, tableText} from '../../reports/league/table.ts';
import {progressOf} from '../../study/progress.ts';
import {
  ask,
  type Command,
  type Form,
  type Outcome,
  onlyIf,
  open,
  type Route,
  replace,
  revise,
  routeTo,
} from '../form.ts';
import {type Session, usualPlayer} from '../session.ts';

const GAMES_A_PAGE = 9;

const reading = (title: string, paragraphs: readonly string[]): Route => ({screen: 'reading', title, paragraphs});

function profileForm(session: Session): Form {
  const {league} = session;
  const own = usualPlayer(session).name;
  const run = async (typed: string): Promise<Outcome> => {
    const name = typed === '' ? own : (league.knownName(typed) ?? league.profile(typed)?.standing.name);
    if (name === undefined) return refuse(`There is no player called ${quote(typed)}.`);
    return replace(reading(name, [...profileLines(league, name), ...(await progressLines(progressOf(league, name)))]));
  };
  const question = `Whose profile? (Enter for ${own})`;
  return () => ({id: 'profile', question, field: {placeholder: own}, commands: [{id: 'answer', label: 'show', run}]});
}

function gameCommands(game: FinishedGame): Command[] {
  const id = `game:${game.id}`;
  const label = `${headlineOf(game).join(' ')}, ${gameWithId(game.game).title}, ${minuteOf(game.endedAt)}`;
  return [
    {id, label, run: () => open({screen: 'review', game})},
    {id: `${id}:replay`, of: id, label: 'replay', key: 'space', run: () => open({screen: 'replay', game})},
  ];
}

function pastGamesForm(league: League, skip = 0): Form {
  const games = [...league.history({}, {skip, limit: GAMES_A_PAGE + 1})];
  const older = {id: 'older', label: 'Older games', run: () => revise(pastGamesForm(league, skip + GAMES_A_PAGE))};
  return () => ({
    id: 'past games',
    layout: 'list',
    question: games.length > 0 ? 'Which game?' : undefined,
    whenEmpty: 'There are no finished games yet.',
    commands: [...games.slice(0, GAMES_A_PAGE).flatMap(gameCommands), ...onlyIf(games.length > GAMES_A_PAGE, older)],
  });
}

/** Past tables, for plain mode: a season, and then which of its tables. */
function seasonsForm(league: League): Form {
  const tables = (season: Season): Form => {
    const show = (id: string, label: string, game?: string, order?: TableView['order']): Command => ({
      id,
      label,
      run: () => replace(reading(label, tableText(league, game, 'text', {season, order}).trimEnd().split('\n'))),
    });
    const commands = [
      show('overall', 'Overall'),
      ...games.map(({id, title}) => show(id, title, id)),
      ...games.map(({id, title}) => show(`${id} rating`, `${title} by rating`, id, 'rating')),
    ];
    return () => ({id: 'season tables', question: 'Which table?', commands});
  };
  const seasons = league.seasons().toReversed();
  if (seasons.length === 0) return tables(ALL_TIME);
  const commands = [...seasons, ALL_TIME].map((season) => ({
    id: `season:${season.name}`,
    label: seasonTitle(season),
    run: () => ask(tables(season)),
  }));
  return () => ({id: 'seasons', question: 'Which season?', commands});
}

/** For plain mode. The screens reach these through tabs of the table and the history. */
export function leagueCommands(session: Session): Command[] {
  const {league} = session;
  const command = (id: string, label: string, route: () => Route): Command => ({
    id,
    label,
    run: () => open(route()),
  });
  return [
    command('review', 'Review a game', () => routeTo(pastGamesForm(league))),
    command('profile', "A player's profile", () => routeTo(profileForm(session))),
    command('seasons', 'Seasons and ratings', () => routeTo(seasonsForm(league))),
    command('records', 'Records', () => reading('Records', recordLines(league))),
    command('honours', 'Honours', () => reading('Honours', honourLines(league))),
  ];
}
