import {Failure} from '../core/failure.ts';
import {printable} from '../core/text.ts';
import {forEachSeat} from '../games/rules.ts';
import type {FinishedGame, HistoryFilter, Stretch} from './league.ts';
import {keyOf} from './players/names.ts';
import type {Ledger} from './standings/ledger.ts';
import {explained, sizeOf, withFile} from './storage/disk.ts';
import {readEntry} from './storage/entries.ts';
import {hashOfId, type IndexRow} from './storage/game-index.ts';
import {LOG_START, readLine, scanLines} from './storage/log.ts';
import type {Store} from './storage/store.ts';

const GAMES_A_READ = 100;

/** Makes a test of whether the game in a row of the index passes the filter. */
export function matcher(ledger: Ledger, {game, player, search, season}: HistoryFilter): (number: number) => boolean {
  const {index, summary} = ledger;
  const gameNumber = game === undefined ? undefined : summary.catalogue.indexOf(game);
  const playerNumber = player === undefined ? undefined : (ledger.numberOf(player) ?? -1);
  // A player's own games are searched by opponent.
  const found = search
    ? summary.players.map(({name}, number) => number !== playerNumber && keyOf(name).includes(keyOf(search)))
    : undefined;
  const [earliest, end] = season ? index.between(season) : [0, index.length];
  return (number) => {
    if (number < earliest || number >= end) return false;
    if (gameNumber !== undefined && index.gameAt(number) !== gameNumber) return false;
    const first = index.playerAt(number, 0);
    const second = index.playerAt(number, 1);
    if (playerNumber !== undefined && first !== playerNumber && second !== playerNumber) return false;
    return !found || found[first] === true || found[second] === true;
  };
}

export function countGames(ledger: Ledger, filter: HistoryFilter): number {
  const matches = matcher(ledger, filter);
  let games = 0;
  for (let number = 0; number < ledger.index.length; number++) if (matches(number)) games++;
  return games;
}

/** Each read starts from the last game given, so games that arrive meanwhile cause no repeat and no gap. */
export function* newestFirst(store: Store, filter: HistoryFilter, stretch: Stretch): Generator<FinishedGame> {
  const {skip = 0, limit = Number.POSITIVE_INFINITY} = stretch;
  let last: IndexRow | undefined;
  for (let left = limit; left > 0; left -= GAMES_A_READ) {
    const {rows, games} = readGames(store, (ledger) => {
      const matches = matcher(ledger, filter);
      const picked: IndexRow[] = [];
      let number = last ? ledger.index.countBefore(last) : ledger.index.length;
      let toSkip = last ? 0 : skip;
      while (--number >= 0 && picked.length < Math.min(left, GAMES_A_READ)) {
        if (matches(number) && toSkip-- <= 0) picked.push(ledger.index.row(number));
      }
      return picked;
    });
    yield* games;
    if (rows.length < GAMES_A_READ) return;
    last = rows.at(-1);
  }
}

export function findGameById(store: Store, id: string): FinishedGame | undefined {
  const {games} = readGames(store, ({index}) => [index.find(id)].filter((row) => row !== undefined));
  return games.find((game) => game.id === id);
}

function readGames(
  store: Store,
  pick: (ledger: Ledger) => IndexRow[],
  retry = true,
): {rows: IndexRow[]; games: FinishedGame[]} {
  const ledger = store.ledger();
  const rows = pick(ledger);
  if (rows.length === 0) return {rows, games: []};
  const games = explained('read', store.logPath, () => {
    const lines = withFile(store.logPath, 'r', (file) => rows.map(({place}) => readLine(file, place)));
    // The index is behind for as long as whoever replaced the log has yet to save a new one.
    const moved = !retry && lines.includes(undefined) ? findMoved(store.logPath, rows) : undefined;
    return rows.flatMap((row, at) => {
      const line = lines[at] ?? moved?.get(row.hash);
      return line === undefined ? [] : [gameFrom(ledger, row, line)];
    });
  });
  if (games.length === rows.length) return {rows, games};
  if (!retry) throw new Failure(`${printable(store.logPath)} keeps changing as it is read. Try again in a moment.`);
  store.recheck();
  return readGames(store, pick, false);
}

/** Looks through a log that has been replaced for these games' lines, and keys them by their ids' hashes. */
function findMoved(path: string, rows: readonly IndexRow[]): Map<number, string> {
  const wanted = new Set(rows.map(({hash}) => hash));
  const found = new Map<number, string>();
  scanLines(path, LOG_START, sizeOf(path), ({bytes}) => {
    const hash = hashOfId(/^\{"type":"game","id":"([\w-]+)"/.exec(bytes.toString('latin1', 0, 100))?.[1] ?? '');
    if (!wanted.has(hash) || found.has(hash)) return;
    if (typeof readEntry(bytes, path) === 'object') found.set(hash, bytes.toString());
  });
  return found;
}

/** The line was checked when it was indexed. The index has the names as they are now. */
function gameFrom(ledger: Ledger, row: IndexRow, line: string): FinishedGame {
  const {id, game, options = {}, moves, ending, rated}: FinishedGame = JSON.parse(line.trim());
  const sides = forEachSeat((seat) => ledger.at(row.players[seat]));
  // Someone who was merged away keeps their name in this game, unless their opponent has since taken it.
  const isShared = keyOf(sides[0].name) === keyOf(sides[1].name);
  const players = forEachSeat((seat) => {
    const {id, name} = sides[seat];
    return isShared && ledger.survivorOf(id) !== id ? id : name;
  });
  const winner = row.winner === undefined ? null : players[row.winner];
  return {
    id,
    game,
    options,
    players,
    moves,
    winner,
    ending,
    rated: row.isVoid ? rated : row.rated,
    endedAt: new Date(row.time).toISOString(),
    ...(row.isVoid && {void: true}),
  };
}
