import type {Player} from '../core/players/players.ts';
import type {Game} from '../games/game.ts';
import {SEATS} from '../games/rules.ts';
import {type Naming, ownSideIn, withOwnSide} from '../games/setup.ts';
import type {League, PlayerStore} from '../league/league.ts';
import type {Fixture} from './new-game.ts';

type Names = readonly string[];

const namingOf = ({setup}: Game): Naming | undefined => setup.choices.find(({naming}) => naming)?.naming;

/** Only a person has an id to keep anything under. */
function storeFor(league: League, game: Game, {kind}: Player): PlayerStore<Names> | undefined {
  const naming = namingOf(game);
  if (!naming || kind !== 'person') return undefined;
  return league.playerStore(`${game.id}-side`, (stored) => {
    const names = Array.isArray(stored) ? naming.check(stored) : undefined;
    return names?.ok ? names.value : undefined;
  });
}

/** The side that this player has named, with its members. */
export const keptSideOf = (league: League, game: Game, player: Player): Names | undefined =>
  storeFor(league, game, player)?.get(player);

/** Throws a `Failure` if it cannot be stored. */
export const keepSide = (league: League, game: Game, player: Player, names: Names): void =>
  storeFor(league, game, player)?.put(player, names);

/** Whoever was not asked to pick a side plays with their own, if they have named one. */
export function withKeptSides(league: League, fixture: Fixture): Fixture {
  const {game, players} = fixture;
  const chosen = SEATS.reduce(
    (soFar, seat) => withOwnSide(soFar, seat, ownSideIn(soFar, seat) ?? keptSideOf(league, game, players[seat])),
    fixture.chosen,
  );
  return {...fixture, chosen};
}
