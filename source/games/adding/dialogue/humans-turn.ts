import {readWholeNumber} from '../../../core/input/answers.ts';
import type {Voice} from '../../narrator.ts';
import {CLASSIC, type Format} from '../format.ts';
import {adviceFor, checkNumber} from '../rules.ts';
import {choiceIn} from '../wording.ts';
import {VerifyInput} from './verify-input.ts';

export class HumansTurn {
  constructor(private readonly format: Format = CLASSIC) {}

  async getNumber(voice: Voice): Promise<number> {
    const verifyInput = new VerifyInput(this.format);
    let number: number;
    do {
      const read = readWholeNumber(await voice.ask(`Enter your ${choiceIn(this.format)}`), adviceFor(this.format));
      const checked = read.ok ? checkNumber(read.value, this.format) : read;
      if (!checked.ok) voice.say(checked.reason);
      number = read.ok ? read.value : Number.NaN;
    } while (!verifyInput.isNumberToAdd(number));
    return number;
  }
}
