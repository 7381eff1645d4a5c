import {range} from '../core/lists.ts';
import {isSettled, type Pairing, pairingOf, type Round, type Slot} from './pairing.ts';
import {MOST_DRAWS, type Tournament} from './tournament.ts';

/** Seeds in bracket order, so that the best two can only meet in the final: 0 3 1 2. */
function bracketOrder(size: number): number[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

const roundTitle = (players: number): string =>
  ({2: 'Final', 4: 'Semi-finals', 8: 'Quarter-finals'})[players] ?? `Round of ${players}`;

/** The rounds of a knockout among `seeds`, best first, and who came through them. */
export function knockout(tournament: Tournament, seeds: readonly string[]): {rounds: Round[]; champion: Slot} {
  const pair = (key: string, first: Slot, second: Slot): Pairing => {
    const pairing = pairingOf(tournament, key, [first, second], MOST_DRAWS);
    if (pairing.state !== 'drawn') return pairing;
    return {...pairing, state: 'seeding', winner: seeds.find((id) => pairing.players.includes(id))};
  };

  const rounds: Round[] = [];
  let slots: Slot[] = bracketOrder(2 ** Math.ceil(Math.log2(seeds.length))).map((seed) => seeds[seed] ?? null);
  while (slots.length > 1) {
    const field = slots;
    const pairings = range(0, field.length / 2 - 1).map((place) =>
      pair(`last ${field.length}, ${place}`, field[2 * place], field[2 * place + 1]),
    );
    rounds.push({title: roundTitle(field.length), pairings});
    slots = pairings.map((pairing) => (isSettled(pairing) ? (pairing.winner ?? null) : undefined));
  }
  return {rounds, champion: slots[0]};
}
