import {checkNumber} from '../rules.ts';

export class VerifyInput {
  isNumberToAdd(number: number): boolean {
    return checkNumber(number).ok;
  }

  isOneOrTwo(number: number): number is 1 | 2 {
    return number === 1 || number === 2;
  }
}
