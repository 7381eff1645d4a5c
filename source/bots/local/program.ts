import type {ChildProcess} from 'node:child_process';
import {once} from 'node:events';
import {once as onlyOnce} from '../../core/memoize.ts';
import type {Bot} from '../../core/players/players.ts';
import {reasonFor} from '../../core/result.ts';
import {clip} from '../../core/text/text.ts';
import {afterSilence} from '../../core/time/scheduling.ts';
import type {Move} from '../../games/rules.ts';
import {Link} from '../link.ts';
import {type BotConnection, BotFault, hungUp, type ResultMessage, type TurnMessage} from '../protocol.ts';
import {BotLog} from './log.ts';
import {startTree} from './process-tree.ts';

/** After its input ends, a program has this long to exit by itself and for its last output to arrive. */
const EXIT_MS = 500;
/** How much input a program may leave unread, beyond what the pipe holds. */
const MOST_UNREAD = 1024 * 1024;

const NOT_READING = 'It does not read its input. Read a line before each answer.';
/** What the shell's own exit codes mean. */
const START_TROUBLE: Readonly<Record<number, string>> = {
  126: 'its file is not executable. Put its interpreter first, or use chmod +x.',
  127: 'the command was not found. Check its spelling and its path.',
};

export interface ProgramOptions {
  /** Given to the program as TUCKSHOP_SEED. */
  readonly seed?: number;
  readonly startUpMs?: number;
  /** Gets each line of the program's standard error, prefixed with the bot's name. */
  onLog?(line: string): void;
}

const unstarted = (reason: string): BotFault => new BotFault(`It could not be started: ${reason}`, 'unstarted');

function exited({exitCode: code, signalCode: signal}: ChildProcess, link: Link, {lastError}: BotLog): BotFault {
  if (code === null && signal === null) return hungUp();
  const log = lastError ? `Its log says: ${clip(lastError, 160)}` : '';
  const trouble = START_TROUBLE[code ?? 0];
  if (trouble) return unstarted(`${trouble} ${log}`);
  const how = signal ? `It was ended by ${signal}` : `It exited with code ${code}`;
  if (link.isAfterResult)
    return new BotFault(`${how} after a result. Skip a line whose "type" is "result", and read on. ${log}`, 'gone');
  const cause = code === 0 ? 'Keep reading until the input ends.' : 'It has probably crashed.';
  return new BotFault(`${how}. ${cause} ${log}`, 'gone');
}

/** One run of a bot's program, from its start to its end. */
interface Run {
  readonly link: Link;
  end(): Promise<void>;
}

function startRun(command: string, {seed, startUpMs}: ProgramOptions, log: BotLog): Run {
  // With FORCE_COLOR, Node would print each number in colour.
  const {child, kill} = startTree(command, {...process.env, FORCE_COLOR: undefined, TUCKSHOP_SEED: seed?.toString()});
  const {stdin, stdout, stderr} = child;
  const link = new Link((text) => {
    if (stdin.writableLength > MOST_UNREAD) queueMicrotask(() => link.fail(new BotFault(NOT_READING)));
    else if (stdin.writable) stdin.write(text);
  }, startUpMs);
  const closed = once(child, 'close').catch((error) => link.fail(unstarted(reasonFor(error))));

  const end = onlyOnce(async () => {
    stdin.end();
    await new Promise<void>((resolve) => {
      const cancel = afterSilence(EXIT_MS, resolve);
      void closed.then(() => resolve(cancel()));
    });
    log.flush();
    link.fail(exited(child, link, log));
    await kill();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  });

  // A write fails once the program has exited, and the exit gives a better message.
  stdin.on('error', () => {});
  stdout.setEncoding('utf8').on('data', (text: string) => {
    link.receive(text);
    if (link.fault?.kind === 'endless') stdout.pause();
  });
  stderr.setEncoding('utf8').on('data', (text: string) => log.receive(text));
  stdout.on('end', end);
  child.on('exit', end);
  return {link, end};
}

/** A bot on this machine. Its program starts at the first turn, plays game after game, and is restarted if it breaks. */
export class BotProgram implements BotConnection {
  readonly player: Bot;
  readonly log: BotLog;
  readonly #start: () => Run;
  #run?: Run;
  /** The current run has forfeited a game, and cannot play another. */
  #needsRestart = false;
  #isStopped = false;
  #asking: Promise<unknown> = Promise.resolve();

  constructor(player: Bot, command: string, options: ProgramOptions) {
    this.player = player;
    this.log = new BotLog((line) => options.onLog?.(`${player.name}: ${line}`));
    this.#start = () => startRun(command, options, this.log);
  }

  /** Turns are queued, because an undo abandons a turn whose answer is still to come. */
  ask(turn: TurnMessage): Promise<Move> {
    const answer = this.#asking.then(() => this.#send(turn));
    this.#asking = answer.catch(() => {});
    return answer;
  }

  tell(result: ResultMessage): void {
    this.#run?.link.tell(result);
    if (this.#needsRestart) void this.#run?.end();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#run?.end();
    this.log.startTurn();
  }

  async #send(turn: TurnMessage): Promise<Move> {
    if (this.#needsRestart) await this.#run?.end();
    if (this.#isStopped) throw new BotFault('It has been stopped.', 'gone');
    this.log.startTurn();
    if (!this.#run || this.#needsRestart) this.#run = this.#start();
    this.#needsRestart = false;
    const {link} = this.#run;
    return link.ask(turn).catch((fault) => {
      this.#needsRestart = link.fault !== undefined;
      throw fault;
    });
  }
}
