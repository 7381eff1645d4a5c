import {isBotName, levelNumber, person} from '../../core/players/players.ts';
import {type Column, tableLines} from '../../core/text/table.ts';
import {textOf} from '../../core/text/text.ts';
import {games} from '../../games/catalogue.ts';
import {REASON_TITLES} from '../../games/coach.ts';
import type {LeagueWithStores} from '../../league/league.ts';
import {isNumbered, ladderOf} from '../../play/ladder.ts';
import {minuteOf} from '../../reports/dates.ts';
import {asText, CSV_START, csvLine, jsonArray, type OutputFormat} from '../../reports/formats.ts';
import {lastSeenIn, remotePlayerData} from '../../session/player-data.ts';
import {progressOf} from '../../study/progress.ts';

/** One person's row, as `--json` prints it. Null is "none yet". */
function rowFor(league: LeagueWithStores, name: string) {
  const {lessons, puzzles} = remotePlayerData(league, person(name));
  const played = {player: name, tookPart: true};
  const [latest] = league.games.history(played, {limit: 1});
  const times = [lastSeenIn(league).get(person(name)), latest?.endedAt];
  const [level] = games.filter(isNumbered).map((game) => ladderOf(league, name, game).beaten);
  const {solved, failed, strength} = puzzles.get();
  const {weakness} = progressOf(league, name);
  return {
    name,
    lastSeen: times.filter(Boolean).sort().at(-1) ?? null,
    // Including practice games, but not games that were forfeited before the player had moved.
    games: league.games.count(played),
    // At Connect 4, the only game whose levels have numbers.
    highestLevelBeaten: level ? levelNumber(level) : null,
    lessonsDone: lessons.get().length,
    puzzleRating: solved.length + failed.length > 0 ? Math.round(strength.rating) : null,
    commonestMoment: weakness ? REASON_TITLES[weakness] : null,
  };
}

const columnsWith = (none: string): Column<ReturnType<typeof rowFor>>[] => [
  {heading: 'Name', cell: ({name}) => name},
  {heading: 'Last seen', cell: ({lastSeen}) => (lastSeen ? minuteOf(lastSeen) : none)},
  {heading: 'Games', cell: ({games}) => games, right: true},
  {heading: 'Level beaten', cell: ({highestLevelBeaten}) => highestLevelBeaten ?? none, right: true},
  {heading: 'Lessons', cell: ({lessonsDone}) => lessonsDone, right: true},
  {heading: 'Puzzle rating', cell: ({puzzleRating}) => puzzleRating ?? none, right: true},
  {heading: 'Commonest moment', cell: ({commonestMoment}) => commonestMoment ?? none},
];

export function progressReport(league: LeagueWithStores, format: OutputFormat): string {
  const people = league.players.members().filter(({name}) => !isBotName(name) && !league.players.isErased(name));
  const rows = people.map(({name}) => rowFor(league, name));
  if (format === 'json') return [...jsonArray(rows)].join('');
  if (format === 'text')
    return rows.length > 0 ? textOf(tableLines(columnsWith('-'), rows)) : 'Nobody has played yet.\n';
  const columns = columnsWith('');
  const lines = rows.map((row) => csvLine(columns.map(({cell}) => cell({...row, name: asText(row.name)}))));
  return CSV_START + csvLine(columns.map(({heading}) => heading)) + lines.join('');
}
