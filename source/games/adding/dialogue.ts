// Plain mode's dialogue against the computer. The project's owner requires this wording, and these nine classes with
// these names and jobs. They are not the pattern for a new game, which needs only a `Narrator`.

import {readWholeNumber} from '../../core/input/answers.ts';
import {pickOne} from '../../core/random.ts';
import {type Host, RoundChanged, type ScriptRound, type Voice} from '../narrator.ts';
import {CLASSIC, type Format, formats} from './format.ts';
import {checkNumber, isPastTarget, numberAdvice, numbersIn} from './rules.ts';

export const announceTotal = (total: number): string => `The total is now ${total}`;

export const choiceIn = ({min, max}: Format): string => `choice (${min}-${max}): `;

export class VerifyInput {
  isNumberToAdd(number: number, format = CLASSIC): boolean {
    return checkNumber(number, format).ok;
  }

  isOneOrTwo(number: number): number is 1 | 2 {
    return number === 1 || number === 2;
  }
}

export class HumansTurn {
  readonly #verifyInput = new VerifyInput();

  async getNumber(voice: Voice, format: Format): Promise<number> {
    let number: number;
    do {
      const read = readWholeNumber(await voice.ask(`Enter your ${choiceIn(format)}`), numberAdvice(format));
      const checked = read.ok ? checkNumber(read.value, format) : read;
      if (!checked.ok) voice.say(checked.reason);
      number = read.ok ? read.value : Number.NaN;
    } while (!this.#verifyInput.isNumberToAdd(number, format));
    return number;
  }
}

export class ComputersTurn {
  /** Picks at random, unless the player asked for one of the computer's levels. */
  async getNumber({hasLevel, random}: Host, round: ScriptRound, format: Format): Promise<number> {
    return hasLevel ? round.think() : pickOne(numbersIn(format), random);
  }
}

const ORDER_ADVICE = 'Enter 1 to go first or 2 to go second.';

export class FirstOrSecond {
  readonly #verifyInput = new VerifyInput();

  async getAnswer(voice: Voice): Promise<1 | 2> {
    let answer: number;
    do {
      const typed = await voice.ask('Would you like to go first or second? (Enter 1 or 2): ');
      const read = readWholeNumber(typed, ORDER_ADVICE);
      answer = read.ok ? read.value : Number.NaN;
      if (!this.#verifyInput.isOneOrTwo(answer))
        voice.say(read.ok ? `${answer} is not 1 or 2. ${ORDER_ADVICE}` : read.reason);
    } while (!this.#verifyInput.isOneOrTwo(answer));
    return answer;
  }
}

export class PlayAgain {
  anotherRound = true;

  async ask(round: ScriptRound): Promise<void> {
    this.anotherRound = await round.wantsAnother();
  }

  getAnswer(): boolean {
    return this.anotherRound;
  }
}

export class CheckForWin {
  isWin(total: number, format = CLASSIC): boolean {
    return isPastTarget(total, format);
  }
}

export class TotalScore {
  total = 0;

  add(number: number): void {
    this.total += number;
  }

  reset(): void {
    this.total = 0;
  }

  getTotal(): number {
    return this.total;
  }
}

type Mover = 'human' | 'computer';

export class WhoseTurnIsIt {
  whoseTurn: Mover = 'human';

  getTurn(): Mover {
    return this.whoseTurn;
  }

  setTurn(mover: Mover): void {
    this.whoseTurn = mover;
  }

  switchTurn(): void {
    this.whoseTurn = this.whoseTurn === 'human' ? 'computer' : 'human';
  }
}

export class AddingGame {
  readonly #host: Host;
  readonly #format: Format;
  readonly #computersTurn = new ComputersTurn();
  readonly #humansTurn = new HumansTurn();
  readonly #firstOrSecond = new FirstOrSecond();
  readonly #playAgain = new PlayAgain();
  readonly #checkForWin = new CheckForWin();
  readonly #totalScore = new TotalScore();
  readonly #whoseTurnIsIt = new WhoseTurnIsIt();

  constructor(host: Host) {
    this.#host = host;
    this.#format = formats.of(host.options);
  }

  async run(): Promise<void> {
    let agreedStart = this.#host.personStarts;
    while (this.#playAgain.getAnswer()) {
      const humanStarts = agreedStart ?? (await this.#firstOrSecond.getAnswer(this.#host)) === 1;
      const round = this.#host.startRound(humanStarts);
      const winner = await this.#playRound(round, humanStarts);
      this.#host.say(winner === 'human' ? 'You have won!!!' : 'I have won!!!');
      await this.#playAgain.ask(round);
      if (agreedStart !== undefined) agreedStart = !agreedStart;
    }
  }

  async #playRound(round: ScriptRound, humanStarts: boolean): Promise<Mover> {
    this.#totalScore.reset();
    this.#whoseTurnIsIt.setTurn(humanStarts ? 'human' : 'computer');
    for (;;) {
      try {
        await this.#takeTurn(round);
        const isOver = this.#checkForWin.isWin(this.#totalScore.getTotal(), this.#format);
        // Where going above the target loses, the win is for whoever would have been next.
        if (!isOver || this.#format.last === 'loses') this.#whoseTurnIsIt.switchTurn();
        if (isOver) return this.#whoseTurnIsIt.getTurn();
      } catch (error) {
        if (!(error instanceof RoundChanged)) throw error;
        // Whoever was to move has resigned or forfeited.
        if (round.isOver()) return this.#whoseTurnIsIt.getTurn() === 'human' ? 'computer' : 'human';
        this.#recount(round);
      }
    }
  }

  async #takeTurn(round: ScriptRound): Promise<void> {
    let number: number;
    if (this.#whoseTurnIsIt.getTurn() === 'human') {
      number = await this.#humansTurn.getNumber(round, this.#format);
    } else {
      number = await this.#computersTurn.getNumber(this.#host, round, this.#format);
      round.say(`I choose ${number}`);
    }
    await round.play(number);
    this.#totalScore.add(number);
    round.say(announceTotal(this.#totalScore.getTotal()));
  }

  /** Adds up the total again after an undo, which always leaves the human to move. */
  #recount(round: ScriptRound): void {
    round.say('Move taken back.');
    this.#totalScore.reset();
    for (const number of round.moves()) this.#totalScore.add(number);
    round.say(announceTotal(this.#totalScore.getTotal()));
  }
}
