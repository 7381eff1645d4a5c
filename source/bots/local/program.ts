import type {Bot} from '../../core/players/players.ts';
import type {Move} from '../../games/rules.ts';
import {BotFault} from '../faults.ts';
import type {GameResult, Respondent, Turn} from '../protocol.ts';
import {BotLog} from './log.ts';
import {Run} from './run.ts';

/** What `--bot` gives. */
export interface BotCommand {
  readonly player: Bot;
  readonly command: string;
}

export interface ProgramOptions {
  /** Given to the program as TUCKSHOP_SEED. */
  readonly seed?: number;
  readonly startUpMs?: number;
  /** Hears each line of its standard error, under its name. */
  onLog?(line: string): void;
}

/** A bot on this machine. Its program starts at its first turn and plays game after game, starting afresh if it breaks. */
export class BotProgram implements Respondent {
  readonly player: Bot;
  readonly log: BotLog;
  readonly #start: () => Run;
  #run?: Run;
  /** Its run has forfeited a game, and cannot play another. */
  #isSpent = false;
  #isStopped = false;
  #asking?: Promise<unknown>;

  constructor({player, command}: BotCommand, {seed, startUpMs, onLog}: ProgramOptions = {}) {
    // With FORCE_COLOR, Node would print each number in colour.
    const env = {...process.env, FORCE_COLOR: undefined, TUCKSHOP_SEED: seed?.toString()};
    this.player = player;
    this.log = new BotLog(onLog && ((line) => onLog(`${player.name}: ${line}`)));
    this.#start = () => new Run(command, env, this.log, startUpMs);
  }

  async ask(turn: Turn): Promise<Move> {
    // An undo drops a question, but its answer is still to come.
    while (this.#asking) await this.#asking.catch(() => {});
    const asking = this.#isSpent ? this.#restart().then(() => this.#put(turn)) : this.#put(turn);
    this.#asking = asking;
    try {
      return await asking;
    } catch (error) {
      this.#isSpent = this.#run?.link.fault !== undefined;
      throw error;
    } finally {
      this.#asking = undefined;
    }
  }

  tell(result: GameResult): void {
    this.#run?.link.tell(result);
    if (this.#isSpent) void this.#run?.end();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#run?.end();
    this.log.startTurn();
  }

  #put(turn: Turn): Promise<Move> {
    if (this.#isStopped) return Promise.reject(new BotFault('gone', 'It has been stopped.'));
    this.log.startTurn();
    this.#run ??= this.#start();
    return this.#run.link.ask(turn);
  }

  async #restart(): Promise<void> {
    await this.#run?.end();
    this.#run = undefined;
    this.#isSpent = false;
  }
}
