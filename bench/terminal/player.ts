import {setTimeout as sleep} from 'node:timers/promises';
import {type IPty, spawn} from 'node-pty';
import {projectPath} from '../../scripts/build/project.ts';

export interface Usage {
  readonly cpuMs: number;
  readonly heap: number;
  readonly rss: number;
  readonly timersSet: number;
  readonly timersFired: number;
}

/** Node's options for a program that will be asked for its `usage`. */
export const PROBED = ['--expose-gc', '--require', projectPath('bench/terminal/probe.cjs')];

export const END_OF_FRAME = '\x1b[?2026l';

const PATIENCE_MS = 30_000;

/** Runs Node in a real 80x24 pseudo-terminal of 256 colours, and times what comes back. */
export class Player {
  readonly #child: IPty;
  readonly #exited: Promise<unknown>;
  #received = '';
  #since = performance.now();
  #onData = (): void => {};

  constructor(args: readonly string[], home: string, env: Record<string, string> = {}) {
    this.#child = spawn(process.execPath, [...args], {
      name: 'xterm-256color',
      cols: 80,
      rows: 24,
      env: {LANG: 'C.UTF-8', NODE_ENV: 'production', TUCKSHOP_HOME: home, ...env},
    });
    this.#child.onData((text) => {
      this.#received += text;
      this.#onData();
    });
    this.#exited = new Promise((resolve) => this.#child.onExit(resolve));
  }

  /** Bytes since the last `press`. */
  get bytes(): number {
    return Buffer.byteLength(this.#received);
  }

  press(keys: string): void {
    this.#received = '';
    this.#since = performance.now();
    if (keys) this.#child.write(keys);
  }

  /** Milliseconds from the start, or from the last `press`, until the text arrives. */
  until(text: string | RegExp): Promise<number> {
    return new Promise((resolve, reject) => {
      const giveUp = setTimeout(() => {
        this.#child.kill('SIGKILL');
        reject(
          new Error(
            `Waited for ${JSON.stringify(String(text))}, and got ${JSON.stringify(this.#received.slice(-500))}`,
          ),
        );
      }, PATIENCE_MS);
      this.#onData = () => {
        if (typeof text === 'string' ? !this.#received.includes(text) : !text.test(this.#received)) return;
        resolve(performance.now() - this.#since);
        clearTimeout(giveUp);
        this.#onData = () => {};
      };
      this.#onData();
    });
  }

  async untilExit(): Promise<number> {
    await this.#exited;
    return performance.now() - this.#since;
  }

  async usage(): Promise<Usage> {
    this.press('');
    this.#child.kill('SIGURG');
    await this.until('</probe>');
    return JSON.parse(/<probe>(.*)<\/probe>/.exec(this.#received)?.[1] ?? '');
  }

  /** Ends the program as a player would, if it is not ending anyway: Ctrl+D at a prompt, Ctrl+C on a screen. */
  async leave(): Promise<void> {
    for (const key of ['\x04', '\x03']) {
      if (await Promise.race([this.#exited.then(() => true), sleep(150, false)])) return;
      this.#child.write(key);
    }
    await this.#exited;
  }
}
