import {spawnSync} from 'node:child_process';
import {Readable} from 'node:stream';
import {fileURLToPath} from 'node:url';
import {main} from '../../source/commands/main.ts';
import {freshFolder} from './folders.ts';

export const builtApp = fileURLToPath(new URL('../../dist/tuckshop.cjs', import.meta.url));

const PROCESS_EVENTS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGTSTP', 'uncaughtException'];

/** A command expects a process of its own. Returns a function that undoes what one has done to this process. */
export function snapshotProcess() {
  const listeners = PROCESS_EVENTS.map((event) => [event, process.listeners(event)]);
  return () => {
    process.exitCode = undefined;
    for (const [event, before] of listeners) {
      process.removeAllListeners(event);
      for (const listener of before) process.on(event, listener);
    }
  };
}

/** A console with pipes on every side. `print` and `printError` are given each piece of output. */
export const pipedConsole = (input, print, printError) => ({
  input: Readable.from([Buffer.from(input)], {objectMode: false}),
  interactive: false,
  showsProgress: false,
  print: async (text) => void print(text),
  printError,
  hideTyping() {},
});

/** Runs a command line to its end in this process, with `input` piped in. */
export async function tuckshop(args, {input = '', home = freshFolder()} = {}) {
  let [stdout, stderr] = ['', ''];
  const console = pipedConsole(
    input,
    (text) => (stdout += text),
    (text) => (stderr += text),
  );
  const restoreProcess = snapshotProcess();
  try {
    const status = (await main(['--home', home, ...args], console)) || (process.exitCode ?? 0);
    return {status, stdout, stderr, home};
  } finally {
    restoreProcess();
  }
}

/** The same with the built command, in a process of its own. It is much slower. */
export function builtTuckshop(args, {input = '', home = freshFolder()} = {}) {
  const {status, stdout, stderr} = spawnSync(process.execPath, [builtApp, ...args], {
    input,
    encoding: 'utf8',
    env: {...process.env, TUCKSHOP_HOME: home},
  });
  return {status, stdout, stderr, home};
}
