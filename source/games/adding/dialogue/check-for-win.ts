import {isWinningTotal} from '../rules.ts';

export class CheckForWin {
  isWin(total: number): boolean {
    return isWinningTotal(total);
  }
}
