import {ANOTHER_ROUND} from '../../../core/input/answers.ts';
import type {Host} from '../../narrator.ts';

export class PlayAgain {
  anotherRound = true;

  async ask(host: Pick<Host, 'confirm'>): Promise<void> {
    this.anotherRound = await host.confirm(ANOTHER_ROUND);
  }

  getAnswer(): boolean {
    return this.anotherRound;
  }
}
