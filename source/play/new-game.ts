import {UsageFailure, valueOrFail} from '../core/failure.ts';
import {computer, isHuman, type Level, levelName, type Player} from '../core/players/players.ts';
import {type Random, seedFrom} from '../core/random.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {either} from '../core/text/text.ts';
import type {Chosen, Game} from '../games/game.ts';
import {forEachSeat, otherSeat, type Pair, SEATS} from '../games/rules.ts';
import {type Choice, ownSideIn, withOwnSide} from '../games/setup.ts';
import type {SavedGame} from '../league/league.ts';

/** Who is to play what. */
export interface Fixture {
  readonly game: Game;
  readonly players: Pair<Player>;
  /** A choice that is left out takes its default. */
  readonly chosen: Chosen;
}

export type Venue = Pick<SavedGame, 'venue' | 'room' | 'tournament' | 'clockMs' | 'days'>;

const ID_LENGTH = 10;

/** Never from the seeded stream: two games played with one `--seed` are still two games. */
export const newId = (): string =>
  Array.from({length: ID_LENGTH}, () => Math.floor(Math.random() * 36).toString(36)).join('');

export const withDefaults = (game: Game, chosen: Chosen): Chosen => ({
  ...chosen,
  ...Object.fromEntries(game.setup.choices.map(({id, values}) => [id, chosen[id] ?? values[0].value])),
});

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

/** The team that is left when one has been taken. */
const otherSide = ({values}: Choice, taken: string | undefined): string =>
  (values.find(({value}) => value !== taken) ?? values[0]).value;

/** The first person picks a team. `settle` turns their pick into the first seat's, which is what the options hold. */
export function sidePicking(choice: Choice, players: Pair<Player>): {chooser: Player; settle(picked: string): string} {
  const chooser = players.find(isHuman) ?? players[0];
  return {chooser, settle: (picked) => (chooser === players[0] ? picked : otherSide(choice, picked))};
}

/** The same game against another of the computer's levels. */
export const atLevel = (fixture: Fixture, level: Level): Fixture => ({
  ...fixture,
  players: forEachSeat((seat) => (isHuman(fixture.players[seat]) ? fixture.players[seat] : computer(level))),
});

/** The same players in each other's seats. Each takes their team with them. */
export function swapSeats({game, players, chosen}: Fixture): Fixture {
  const before = withDefaults(game, chosen);
  const sides = game.setup.choices.filter(({takesSides}) => takesSides);
  const swapped = Object.fromEntries(sides.map((choice) => [choice.id, otherSide(choice, before[choice.id])]));
  const after = SEATS.reduce<Chosen>((own, seat) => withOwnSide(own, seat, ownSideIn(before, otherSeat(seat))), {
    ...before,
    ...swapped,
  });
  return {game, players: [players[1], players[0]], chosen: after};
}
