import {CLASSIC, type Format} from '../format.ts';
import {checkNumber} from '../rules.ts';

export class VerifyInput {
  constructor(private readonly format: Format = CLASSIC) {}

  isNumberToAdd(number: number): boolean {
    return checkNumber(number, this.format).ok;
  }

  isOneOrTwo(number: number): number is 1 | 2 {
    return number === 1 || number === 2;
  }
}
