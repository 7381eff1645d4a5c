import {Failure} from '../core/failure.ts';
import {forEachSeat, type Pair} from '../games/rules.ts';
import {checkGame} from './check-game.ts';
import {findGameById} from './history.ts';
import type {FinishedGame, Rating, Recorded} from './league.ts';
import {gameAfter} from './players/renames.ts';
import type {Roster} from './players/roster.ts';
import type {Ledger} from './standings/ledger.ts';
import {firstStrength, ratingFrom} from './standings/ratings.ts';
import type {Store} from './storage/store.ts';

/** Windows that race for the lock get in out of order by far less than this. */
const RACE_MS = 60_000;

export function recordGame(store: Store, finished: FinishedGame): Recorded {
  const checked = checkGame(finished);
  if (!checked.ok) throw new Failure(`The league cannot take this game. ${checked.reason}`);
  return store.change((ledger) => {
    const held = findGameById(store, finished.id);
    if (held) return {game: held, alreadyHeld: true};
    const game = afterLatest(ledger, underNamesNow(ledger, checked.value.game));
    const before = ratingsIn(ledger, game);
    const after = ratingsIn(store.append({type: 'game', game, final: checked.value.final}), game);
    const ratings = forEachSeat((seat) => ({before: before[seat], after: after[seat]}));
    return {game, alreadyHeld: false, ...(game.rated && {ratings})};
  });
}

const ratingsIn = (roster: Roster, {game, players, endedAt}: FinishedGame): Pair<Rating> =>
  forEachSeat((seat) =>
    ratingFrom(
      roster.holder(players[seat])?.standings[game]?.strength ?? firstStrength(players[seat], game),
      Date.parse(endedAt),
    ),
  );

function underNamesNow(roster: Roster, game: FinishedGame): FinishedGame {
  // In practice a free name may be a guest's, and nothing to do with whoever once had it.
  const nameNow = (name: string): string => (game.rated ? roster.nameNow(name) : (roster.holder(name)?.name ?? name));
  return gameAfter(
    game,
    game.players.map((from) => ({type: 'rename', from, to: nameNow(from)})),
  );
}

/** Dates a game that lost a race just after the one that won it, so that ratings already shown stay true. */
function afterLatest({index}: Ledger, game: FinishedGame): FinishedGame {
  const latest = index.latest()?.time ?? Number.NEGATIVE_INFINITY;
  const behindBy = latest - Date.parse(game.endedAt);
  return behindBy >= 0 && behindBy < RACE_MS ? {...game, endedAt: new Date(latest + 1).toISOString()} : game;
}
