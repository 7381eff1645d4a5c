import {CLASSIC, type Format} from '../format.ts';
import {isPastTarget} from '../rules.ts';

export class CheckForWin {
  constructor(private readonly format: Format = CLASSIC) {}

  isWin(total: number): boolean {
    return isPastTarget(total, this.format);
  }
}
