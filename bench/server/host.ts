import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {BUILT_APP, inScratchFolder} from '../league/command.ts';

/** All the load comes from one address, so the limits on one address are lifted. */
const UNLIMITED = ['connections', 'per-address', 'new-names'].flatMap((limit) => [`--max-${limit}`, '10000']);

export interface Usage {
  readonly resident: number;
  /** JavaScript's heap and the buffers that it holds. */
  readonly heap: number;
  readonly cpuMs: number;
  /** Time for which it had work but other programs had the cores. Only Linux says. */
  readonly heldUpMs: number;
}

export interface Host {
  readonly home: string;
  readonly port: number;
  /** Where browsers go, if it was given `--web`. */
  origin(): string;
  log(): string;
  hasExited(): boolean;
  /** Asking for `memory` collects the garbage first. After `never-busy` the server believes that it is idle. */
  usage(question: 'memory' | 'cpu' | 'never-busy'): Promise<Usage>;
}

/** Runs the built server in a process of its own, on loopback and a scratch league, for as long as `use` takes. */
export function withHost<Value>(
  options: readonly string[],
  use: (host: Host) => Promise<Value>,
  app = BUILT_APP,
  prepare?: (home: string) => unknown,
): Promise<Value> {
  return inScratchFolder(async (home) => {
    await prepare?.(home);
    const probe = ['--expose-gc', '--import', new URL('probe.mjs', import.meta.url).href];
    const serve = [app, 'serve', '--port', '0', '--home', home, ...UNLIMITED, ...options];
    const server = spawn(process.execPath, [...probe, ...serve], {stdio: ['ignore', 'pipe', 'inherit', 'ipc']});
    const exited = once(server, 'exit');
    let log = '';
    const port = await new Promise<number>((resolve, reject) => {
      server.stdout?.setEncoding('utf8').on('data', (text: string) => {
        log += text;
        const listening = /^Listening on .*:(\d+)/.exec(text);
        if (listening) resolve(Number(listening[1]));
      });
      void exited.then(() => reject(new Error('The server did not start.')));
    });
    try {
      return await use({
        home,
        port,
        origin: () => /In a browser: (\S+)/.exec(log)?.[1] ?? '',
        log: () => log,
        hasExited: () => server.exitCode !== null || server.signalCode !== null,
        async usage(question) {
          server.send(question);
          return (await once(server, 'message'))[0];
        },
      });
    } finally {
      server.kill();
      await exited;
    }
  });
}
