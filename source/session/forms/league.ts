import {refuse} from '../../core/result.ts';
import {count, printable, quote} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame, Honour, League, LeagueRecord, Season, TableView} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {dayOf, minuteOf} from '../../reports/dates.ts';
import {headlineOf} from '../../reports/league/history.ts';
import {profileLines} from '../../reports/league/profile.ts';
import {seasonTitle, tableText} from '../../reports/league/table.ts';
import {type Command, type Form, type Outcome, type Route, textForm} from '../form.ts';
import {ask, open, replace, revise} from '../outcomes.ts';
import {type Session, usualPlayer} from '../session.ts';

const GAMES_A_PAGE = 9;

const reading = (title: string, paragraphs: readonly string[]): Route => ({screen: 'reading', title, paragraphs});

function profileForm(session: Session): Form {
  const {league} = session;
  const own = usualPlayer(session).name;
  const answer = async (typed: string): Promise<Outcome> => {
    const name =
      typed === '' ? own : (league.players.knownName(typed) ?? league.standings.profile(typed)?.standing.name);
    if (name === undefined) return refuse(`There is no player called ${quote(typed)}.`);
    return replace(reading(name, await profileLines(league, name)));
  };
  return textForm({id: 'profile', question: `Whose profile? (Enter for ${own})`, field: {placeholder: own}, answer});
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
  const games = [...league.games.history({}, {skip, limit: GAMES_A_PAGE + 1})];
  const older = {id: 'older', label: 'Older games', run: () => revise(pastGamesForm(league, skip + GAMES_A_PAGE))};
  return () => ({
    id: 'past games',
    layout: 'list',
    question: games.length > 0 ? 'Which game?' : undefined,
    whenEmpty: 'There are no finished games yet.',
    commands: [...games.slice(0, GAMES_A_PAGE).flatMap(gameCommands), ...(games.length > GAMES_A_PAGE ? [older] : [])],
  });
}

/** Asks for a season, and then for one of that season's tables. */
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
  const seasons = league.standings.seasons().toReversed();
  if (seasons.length === 0) return tables(ALL_TIME);
  const commands = [...seasons, ALL_TIME].map((season) => ({
    id: `season:${season.name}`,
    label: seasonTitle(season),
    run: () => ask(tables(season)),
  }));
  return () => ({id: 'seasons', question: 'Which season?', commands});
}

const recordLine = ({game, title, figure, holder, setAt}: LeagueRecord): string =>
  `${gameWithId(game).title}, ${title}: ${figure}, by ${holder} on ${dayOf(setAt)}.`;

const honourLine = ({winner, title, entrants, wonAt}: Honour): string =>
  `${winner} won ${printable(title)} on ${dayOf(wonAt)}, among ${count(entrants, 'player')}.`;

/** For plain mode. The full-screen app shows the same pages as tabs of the League Table and the History. */
export function leagueCommands(session: Session): Command[] {
  const {league} = session;
  const list = (title: string, lines: string[], none: string): Outcome =>
    open(reading(title, lines.length > 0 ? lines : [none]));
  const records = (): Outcome =>
    list('Records', league.standings.records().map(recordLine), 'No records yet. The first win will set some.');
  const honours = (): Outcome =>
    list('Honours', league.honours.all().map(honourLine), 'No honours yet. Win a tournament or a season to get one.');
  return [
    {id: 'review', label: 'Review a game', run: () => open(pastGamesForm(league))},
    {id: 'profile', label: "A player's profile", run: () => open(profileForm(session))},
    {id: 'seasons', label: 'Seasons and ratings', run: () => open(seasonsForm(league))},
    {id: 'records', label: 'Records', run: records},
    {id: 'honours', label: 'Honours', run: honours},
  ];
}
