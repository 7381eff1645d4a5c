import {readWholeNumber} from '../../../core/answers.ts';
import type {Voice} from '../../dialogue.ts';
import {CHOICE} from '../narrator.ts';
import {ADVICE, checkNumber} from '../rules.ts';
import {VerifyInput} from './verify-input.ts';

export class HumansTurn {
  readonly #verifyInput = new VerifyInput();

  async getNumber(voice: Voice): Promise<number> {
    let number: number;
    do {
      const read = readWholeNumber(await voice.ask(`Enter your ${CHOICE}`), ADVICE);
      const checked = read.ok ? checkNumber(read.value) : read;
      if (!checked.ok) voice.say(checked.reason);
      number = read.ok ? read.value : Number.NaN;
    } while (!this.#verifyInput.isNumberToAdd(number));
    return number;
  }
}
