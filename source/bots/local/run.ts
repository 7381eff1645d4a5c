import {once} from 'node:events';
import {reasonFor} from '../../core/failure.ts';
import {clock} from '../../core/time/clock.ts';
import {deaf, exited, hungUp, unstarted} from '../faults.ts';
import {Link} from '../link.ts';
import type {BotLog} from './log.ts';
import {type ProcessTree, startTree} from './process-tree.ts';

/** For the rest of what it printed to arrive, and for it to finish by itself once its input has ended. */
const LAST_WORDS_MS = 500;
/** On top of what the pipe holds. */
const MOST_UNREAD = 1024 * 1024;

/** One run of a bot's program, from its start to its end. */
export class Run {
  readonly link: Link;
  readonly #tree: ProcessTree;
  readonly #log: BotLog;
  readonly #closed: Promise<unknown>;
  #ending?: Promise<void>;

  constructor(command: string, env: NodeJS.ProcessEnv, log: BotLog, startUpMs?: number) {
    this.#tree = startTree(command, env);
    this.#log = log;
    const {child} = this.#tree;
    const {stdin, stdout, stderr} = child;
    this.link = new Link((text) => {
      if (stdin.writableLength > MOST_UNREAD) queueMicrotask(() => this.link.fail(deaf()));
      else if (stdin.writable) stdin.write(text);
    }, startUpMs);
    this.#closed = once(child, 'close').catch((error) => this.link.fail(unstarted(reasonFor(error))));
    // A write fails once it has gone, and its exit says more about that.
    stdin.on('error', () => {});
    stdout.setEncoding('utf8').on('data', (text: string) => {
      this.link.receive(text);
      if (this.link.fault?.kind === 'endless') stdout.pause();
    });
    stderr.setEncoding('utf8').on('data', (text: string) => log.receive(text));
    stdout.on('end', () => void this.end());
    child.on('exit', () => void this.end());
  }

  /** Ends its input, gives it a moment, and then kills whatever is left. */
  end(): Promise<void> {
    this.#ending ??= this.#end();
    return this.#ending;
  }

  async #end(): Promise<void> {
    const {child, kill} = this.#tree;
    child.stdin.end();
    await this.#closedWithin(LAST_WORDS_MS);
    this.#log.flush();
    const {exitCode: code, signalCode: signal} = child;
    const exit = {code, signal, lastWords: this.#log.lastWords, wasAfterResult: this.link.isAfterResult};
    this.link.fail(code === null && signal === null ? hungUp() : exited(exit));
    await kill();
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }

  #closedWithin(ms: number): Promise<unknown> {
    return new Promise((resolve) => {
      const cancel = clock.after(ms, () => setImmediate(resolve));
      void this.#closed.then(() => resolve(cancel()));
    });
  }
}
