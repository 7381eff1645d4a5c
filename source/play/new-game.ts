import {computer, isHuman, type Level, levelName, type Player} from '../core/players/players.ts';
import {type Random, seedFrom} from '../core/random.ts';
import {accept, type Result, refuse, UsageFailure, valueOrFail} from '../core/result.ts';
import {either} from '../core/text/text.ts';
import type {Variant} from '../games/catalogue.ts';
import type {Chosen, Game} from '../games/game.ts';
import {forEachSeat, otherSeat, type Pair, type Seat} from '../games/rules.ts';
import {type Choice, ownSideIn, withOwnSide} from '../games/setup.ts';
import type {League, PlayerStore, SavedGame} from '../league/league.ts';

/** Who is to play what. A choice that is left out takes its default. */
export interface Fixture extends Variant {
  readonly players: Pair<Player>;
}

export type Venue = Pick<SavedGame, 'venue' | 'room' | 'tournament' | 'clockMs' | 'days'>;

const ID_LENGTH = 10;

/** Ids do not use the seeded random numbers, so that two games played with one `--seed` get different ids. */
export const newId = (): string =>
  Array.from({length: ID_LENGTH}, () => Math.floor(Math.random() * 36).toString(36)).join('');

export function withDefaults({setup: {board, side}}: Game, chosen: Chosen): Chosen {
  const filled = (choice?: Choice): Chosen | undefined =>
    choice && {[choice.id]: chosen[choice.id] ?? choice.values[0]};
  return {...chosen, ...filled(board), ...filled(side)};
}

/** Refuses a computer level that this game does not have. */
export function checkLevel({title, levels}: Game, player: Player): Result<Player> {
  if (player.kind !== 'computer' || levels.some(({level}) => level === player.level)) return accept(player);
  return refuse(`${title} has no ${levelName(player.level)}. Use ${either(levels.map(({level}) => level))}.`);
}

export function newGame({game, players, chosen}: Fixture, venue: Venue, random: Random): SavedGame {
  for (const player of players) valueOrFail(checkLevel(game, player), UsageFailure);
  return {
    id: newId(),
    game: game.id,
    options: game.setup.optionsFor(withDefaults(game, chosen), random),
    players,
    turns: [],
    seed: seedFrom(random),
    assisted: false,
    ...venue,
    savedAt: new Date().toISOString(),
  };
}

/** The team that is left once `taken` has been picked. */
export const otherSide = ({values}: Choice, taken: string | undefined): string =>
  values.find((value) => value !== taken) ?? values[0];

export const atLevel = (fixture: Fixture, level: Level): Fixture => ({
  ...fixture,
  players: forEachSeat((seat) => (isHuman(fixture.players[seat]) ? fixture.players[seat] : computer(level))),
});

const withOwnSides = (chosen: Chosen, sideOf: (seat: Seat) => readonly string[] | undefined): Chosen =>
  withOwnSide(withOwnSide(chosen, 0, sideOf(0)), 1, sideOf(1));

/** The same players in each other's seats. Each takes their team with them. */
export function swapSeats({game, players, chosen}: Fixture): Fixture {
  const before = withDefaults(game, chosen);
  const {side} = game.setup;
  const swapped = side && {[side.id]: otherSide(side, before[side.id])};
  const after = withOwnSides({...before, ...swapped}, (seat) => ownSideIn(before, otherSeat(seat)));
  return {game, players: [players[1], players[0]], chosen: after};
}

/** Where a person's own team is kept. Undefined for a game without teams, and for a player who has no id. */
export function ownSideStore(league: League, game: Game, {kind}: Player): PlayerStore<readonly string[]> | undefined {
  const {side} = game.setup;
  if (!side || kind !== 'person') return undefined;
  return league.teams(game.id, (stored) => {
    const names = Array.isArray(stored) ? side.check(stored) : undefined;
    return names?.ok ? names.value : undefined;
  });
}

/** Gives each player who was not asked to pick a team their own team, if they have named one. */
export function withKeptSides(league: League, {game, players, chosen}: Fixture): Fixture {
  const sideOf = (seat: Seat) =>
    ownSideIn(chosen, seat) ?? ownSideStore(league, game, players[seat])?.get(players[seat]);
  return {game, players, chosen: withOwnSides(chosen, sideOf)};
}
