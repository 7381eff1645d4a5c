import type {Chosen} from './game.ts';
import type {Seat} from './rules.ts';

/** No name can hold one. */
const SEPARATOR = '\n';

const idOf = (seat: Seat): string => `side${seat}`;

/** The names of this seat's own side. None means one of the game's sides, and nothing that it is not settled. */
export const ownSideIn = (chosen: Chosen, seat: Seat): readonly string[] | undefined =>
  chosen[idOf(seat)]?.split(SEPARATOR).filter(Boolean);

export const withOwnSide = (chosen: Chosen, seat: Seat, names: readonly string[] | undefined): Chosen => {
  const {[idOf(seat)]: _, ...others} = chosen;
  return names ? {...others, [idOf(seat)]: names.join(SEPARATOR)} : others;
};
