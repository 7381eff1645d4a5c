import {type Host, RoundChanged, type ScriptRound} from '../../narrator.ts';
import {type Format, formats} from '../format.ts';
import {announceTotal, sumQuiz} from '../wording.ts';
import {CheckForWin} from './check-for-win.ts';
import {ComputersTurn} from './computers-turn.ts';
import {FirstOrSecond} from './first-or-second.ts';
import {HumansTurn} from './humans-turn.ts';
import {PlayAgain} from './play-again.ts';
import {TotalScore} from './total-score.ts';
import {type Side, WhoseTurnIsIt} from './whose-turn-is-it.ts';

/** The plain dialogue against the computer. Its wording, and its being these nine classes, are both fixed. */
export class AddingGame {
  readonly #host: Host;
  readonly #format: Format;
  readonly #computersTurn: ComputersTurn;
  readonly #humansTurn: HumansTurn;
  readonly #firstOrSecond = new FirstOrSecond();
  readonly #playAgain = new PlayAgain();
  readonly #checkForWin: CheckForWin;
  readonly #totalScore = new TotalScore();
  readonly #whoseTurnIsIt = new WhoseTurnIsIt();

  constructor(host: Host) {
    const format = formats.of(Object(host.options));
    this.#format = format;
    this.#host = host;
    this.#computersTurn = new ComputersTurn(host.random, format);
    this.#humansTurn = new HumansTurn(format);
    this.#checkForWin = new CheckForWin(format);
  }

  async run(): Promise<void> {
    let agreedStart = this.#host.personStarts;
    while (this.#playAgain.getAnswer()) {
      const winner = await this.#playRound(agreedStart ?? (await this.#firstOrSecond.getAnswer(this.#host)) === 1);
      this.#host.say(winner === 'human' ? 'You have won!!!' : 'I have won!!!');
      await this.#playAgain.ask(this.#host);
      if (agreedStart !== undefined) agreedStart = !agreedStart;
    }
  }

  async #playRound(humanStarts: boolean): Promise<Side> {
    const round = this.#host.startRound(humanStarts);
    this.#totalScore.reset();
    this.#whoseTurnIsIt.setTurn(humanStarts ? 'human' : 'computer');
    for (;;) {
      try {
        await this.#takeTurn(round);
        const isOver = this.#checkForWin.isWin(this.#totalScore.getTotal());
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
      number = await this.#humansTurn.getNumber(round);
      if (this.#format.sums === 'typed') await this.#askSum(round, number);
    } else {
      number = await this.#computersTurn.getNumber(this.#host.hasLevel ? () => round.think() : undefined);
      round.say(`I choose ${number}`);
    }
    await round.play(number);
    this.#totalScore.add(number);
    round.say(announceTotal(this.#totalScore.getTotal()));
  }

  /** Asks for the new total until the answer is right. */
  async #askSum(round: ScriptRound, number: number): Promise<void> {
    const {question, correct} = sumQuiz(this.#totalScore.getTotal(), number);
    for (;;) {
      const correction = correct(await round.ask(question));
      if (correction === undefined) return;
      round.say(correction);
    }
  }

  /** After an undo, which always leaves it the human's turn. */
  #recount(round: ScriptRound): void {
    round.say('Move taken back.');
    this.#totalScore.reset();
    for (const number of round.moves()) this.#totalScore.add(number);
    round.say(announceTotal(this.#totalScore.getTotal()));
  }
}
