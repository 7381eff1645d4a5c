import {Failure} from '../core/failure.ts';
import {idOf, isBotName, type Player} from '../core/players.ts';
import {forEachSeat, type Pair} from '../games/rules.ts';
import {checkGame} from './check-game.ts';
import {findGameById} from './history.ts';
import type {FinishedGame, Rating, Recorded} from './league.ts';
import {gameEntries} from './players/enrol.ts';
import type {Roster} from './players/roster.ts';
import type {Ledger} from './standings/ledger.ts';
import {firstStrength, ratingFrom} from './standings/ratings.ts';
import type {Store} from './storage/store.ts';

/** Windows that race for the lock get in out of order by far less than this. */
const RACE_MS = 60_000;

export function recordGame(store: Store, finished: FinishedGame, players?: Pair<Player>): Recorded {
  const checked = checkGame(finished);
  if (!checked.ok) throw new Failure(`The league cannot take this game. ${checked.reason}`);
  return store.change((ledger) => {
    const held = findGameById(store, finished.id);
    if (held) return {game: held, alreadyHeld: true};
    const dated = afterLatest(ledger, checked.value.game);
    const ids = forEachSeat((seat) => {
      const player = players?.[seat];
      const id = player && idOf(player);
      return id && ledger.withId(id) ? id : undefined;
    });
    const names = forEachSeat((seat) => ledger.withId(ids[seat] ?? '')?.name ?? dated.players[seat]);
    const before = ratingsIn(ledger, {...dated, players: names});
    const added = store.append(...gameEntries(ledger, {game: dated, final: checked.value.final}, ids));
    const game = findGameById(store, finished.id) ?? dated;
    const after = ratingsIn(added, game);
    const ratings = forEachSeat((seat) => ({before: before[seat], after: after[seat]}));
    return {game, alreadyHeld: false, ...(game.rated && !game.players.some(isBotName) && {ratings})};
  });
}

const ratingsIn = (roster: Roster, {game, players, endedAt}: FinishedGame): Pair<Rating> =>
  forEachSeat((seat) =>
    ratingFrom(
      roster.holder(players[seat])?.standings[game]?.strength ?? firstStrength(players[seat], game),
      Date.parse(endedAt),
    ),
  );

/** Dates a game that lost a race just after the one that won it, so that ratings already shown stay true. */
function afterLatest({index}: Ledger, game: FinishedGame): FinishedGame {
  const latest = index.latest()?.time ?? Number.NEGATIVE_INFINITY;
  const behindBy = latest - Date.parse(game.endedAt);
  return behindBy >= 0 && behindBy < RACE_MS ? {...game, endedAt: new Date(latest + 1).toISOString()} : game;
}
