import {pickOne, type Random} from '../../../core/random.ts';
import {CLASSIC, type Format} from '../format.ts';
import {numbersIn} from '../rules.ts';

export class ComputersTurn {
  constructor(
    private readonly random: Random,
    private readonly format: Format = CLASSIC,
  ) {}

  /** At random, unless it is given a better way to choose. */
  async getNumber(think?: () => Promise<number>): Promise<number> {
    return think ? think() : pickOne(numbersIn(this.format), this.random);
  }
}
