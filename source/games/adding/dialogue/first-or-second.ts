import {readWholeNumber} from '../../../core/input/answers.ts';
import type {Voice} from '../../narrator.ts';
import {VerifyInput} from './verify-input.ts';

const ADVICE = 'Enter 1 to go first or 2 to go second.';

export class FirstOrSecond {
  readonly #verifyInput = new VerifyInput();

  async getAnswer(voice: Voice): Promise<1 | 2> {
    let answer: number;
    do {
      const read = readWholeNumber(await voice.ask('Would you like to go first or second? (Enter 1 or 2): '), ADVICE);
      answer = read.ok ? read.value : Number.NaN;
      if (!this.#verifyInput.isOneOrTwo(answer))
        voice.say(read.ok ? `${answer} is not 1 or 2. ${ADVICE}` : read.reason);
    } while (!this.#verifyInput.isOneOrTwo(answer));
    return answer;
  }
}
