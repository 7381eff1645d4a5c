import {pickOne, type Random} from '../../../core/random.ts';
import {NUMBERS} from '../rules.ts';

export class ComputersTurn {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  /** At random, unless it is given a better way to choose. */
  async getNumber(think?: () => Promise<number>): Promise<number> {
    return think ? think() : pickOne(NUMBERS, this.#random);
  }
}
