import {Failure} from '../core/failure.ts';
import {idOf, isBotName, type Player} from '../core/players/players.ts';
import {gameWithId} from '../games/catalogue.ts';
import {forEachSeat, type Pair, type Seat} from '../games/rules.ts';
import type {Feat} from '../games/stats.ts';
import {type CheckedGame, checkGame, winningSeatOf} from './check-game.ts';
import {findGameById, type GameRow} from './history.ts';
import type {FinishedGame, Rating, Recorded} from './league.ts';
import {addPlayer, holdName, playerNamed, playerWithId, setName} from './players/players.ts';
import {strengthOf} from './standings/profile.ts';
import {firstStrength, ratingFrom} from './standings/ratings.ts';
import {RACE_MS} from './standings/seasons.ts';
import {rateAll, rateLatest, type StoredFeat} from './standings/tally.ts';
import type {Database} from './storage/database.ts';
import {SAVED_GAMES_STORE} from './storage/saved-games.ts';

/** The hash has 53 bits, to fit a number. Changing this function would reorder games, and so change ratings. */
function hashOfId(id: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let at = 0; at < id.length; at++) {
    low = Math.imul(low ^ id.charCodeAt(at), 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0xc2b2ae35);
    high ^= high >>> 13;
    low = (low + high) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export function rowFor({game: finished, final}: CheckedGame): GameRow {
  const {id, game, ending} = finished;
  const {feats, career} = gameWithId(game).stats;
  const stored = ({title, seat, merit, figure}: Feat): StoredFeat => [title, seat, merit, figure];
  return {
    id,
    game,
    winner: winningSeatOf(finished) ?? null,
    ending,
    rated: Number(finished.rated),
    is_void: Number(finished.void ?? false),
    ended_at: Date.parse(finished.endedAt),
    tie_break: hashOfId(id),
    feats: JSON.stringify(finished.rated ? feats(final).map(stored) : []),
    careers: career && finished.rated ? JSON.stringify(forEachSeat((seat) => career.totalsIn(final, seat))) : undefined,
    options: JSON.stringify(finished.options),
    moves: JSON.stringify(finished.moves),
  };
}

/**
 * Finds or adds the player with a name in a game, and returns their id. A name is spelt as in its earliest rated game,
 * so that two leagues agree on the spelling whichever way they are merged.
 */
export function idForGame(db: Database, name: string, {rated, ended_at, tie_break}: GameRow): string {
  const known = playerNamed(db, name);
  const id = known?.id ?? addPlayer(db, name);
  const earlier =
    'SELECT 1 FROM games WHERE (first = ?1 OR second = ?1) AND rated AND (ended_at, tie_break) < (?2, ?3) LIMIT 1';
  if (rated && known && known.name !== name && !db.value(earlier, id, ended_at, tie_break)) setName(db, id, name);
  return id;
}

/** Adds a game that is not stored yet, without rating it, and removes its saved game. The two `ids` must differ. */
export function addGame(db: Database, row: GameRow, ids: Pair<string>): void {
  const {id, game, winner, ending, rated, is_void, ended_at, tie_break, feats, careers, options, moves} = row;
  db.run(
    'INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[id, game, ...ids, winner, ending, rated, is_void, ended_at, tie_break, feats, careers, options, moves],
  );
  if (rated) for (const player of ids) holdName(db, player);
  db.run('DELETE FROM items WHERE store = ? AND key = ?', SAVED_GAMES_STORE, id);
}

/** Like `addGame`, for players who may have been merged since. If the two are now one player, the game is practice. */
export function addGameBetween(db: Database, row: GameRow, ids: Pair<string>): void {
  const now = forEachSeat((seat) => playerWithId(db, ids[seat])?.id ?? ids[seat]);
  if (now[0] === now[1]) addGame(db, {...row, rated: 0}, ids);
  else addGame(db, row, now);
}

export function recordGame(db: Database, finished: FinishedGame, players?: Pair<Player>): Recorded {
  const checked = checkGame(finished);
  if (!checked.ok) throw new Failure(`The league cannot take this game. ${checked.reason}`);
  const given = rowFor(checked.value);
  return db.transact(() => {
    const held = findGameById(db, finished.id);
    if (held) return {game: held, alreadyHeld: true};
    const latest = db.value<number>('SELECT max(ended_at) FROM games') ?? Number.NEGATIVE_INFINITY;
    // If a slightly later game was stored first, this game is dated after it, so that ratings already shown stay true.
    const lostRace = given.ended_at <= latest && latest - given.ended_at < RACE_MS;
    const row = lostRace ? {...given, ended_at: latest + 1} : given;
    const ids = forEachSeat((seat) => {
      const id = players && idOf(players[seat]);
      return id && playerWithId(db, id) ? id : idForGame(db, checked.value.game.players[seat], row);
    });
    const sides = forEachSeat((seat) => playerWithId(db, ids[seat]));
    const ratingOf = (seat: Seat): Rating => {
      const strength = strengthOf(db, sides[seat]?.id, row.game) ?? firstStrength(sides[seat]?.name ?? '', row.game);
      return ratingFrom(strength, row.ended_at);
    };
    const before = forEachSeat(ratingOf);
    addGameBetween(db, row, ids);
    if (row.rated) (row.ended_at > latest ? rateLatest : rateAll)(db);
    const game = findGameById(db, finished.id) ?? finished;
    const ratings = forEachSeat((seat) => ({before: before[seat], after: ratingOf(seat)}));
    return {game, alreadyHeld: false, ...(game.rated && !game.players.some(isBotName) && {ratings})};
  });
}
