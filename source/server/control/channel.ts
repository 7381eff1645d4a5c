import {randomBytes} from 'node:crypto';
import {chmodSync, existsSync, type FSWatcher, mkdirSync, readFileSync, watch, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as delay} from 'node:timers/promises';
import {Failure, reasonFor} from '../../core/failure.ts';
import {discard, explained, ifDiskAllows, namesIn, replaceFile} from '../../league/storage/disk.ts';
import {parseJson} from '../../league/storage/format.ts';
import {serverOn} from '../../league/storage/server-claim.ts';
import {controlFolderIn, type Replies, type Request, requestShape} from './messages.ts';

const PATIENCE_MS = 10_000;
const REPLY_CHECK_MS = 10;
/** Only where the folder cannot be watched. */
const REQUEST_CHECK_MS = 500;

/** Whole or not at all. It is readable so that root can write to a server of another user: the folder is the guard. */
function post(path: string, message: unknown): void {
  const draft = `${path}.draft`;
  try {
    writeFileSync(draft, JSON.stringify(message));
    chmodSync(draft, 0o644);
    replaceFile(draft, path);
  } finally {
    discard(draft);
  }
}

/** The server's end. Returns the function that closes it. */
export function answerRequests(
  home: string,
  answer: (request: Request) => unknown,
  log: (line: string) => void,
): () => void {
  const folder = controlFolderIn(home);
  const answerAll = (): void => {
    for (const name of namesIn(folder).filter((each) => each.endsWith('.request'))) {
      const [path, reply] = [join(folder, name), join(folder, name.replace(/request$/, 'reply'))];
      try {
        const text = readFileSync(path, 'utf8');
        discard(path);
        post(reply, answer(requestShape.parse(parseJson(text))));
        // Nobody collects it if the command was interrupted.
        setTimeout(() => discard(reply), PATIENCE_MS).unref();
      } catch (error) {
        discard(path);
        log(`warning A command of the host's could not be answered: ${reasonFor(error)}`);
      }
    }
  };

  discard(folder);
  explained('write to', home, () => mkdirSync(folder, {mode: 0o700}));
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  const poll = (): void => {
    timer ??= setInterval(answerAll, REQUEST_CHECK_MS);
  };
  if (!ifDiskAllows(() => (watcher = watch(folder, answerAll).on('error', poll)))) poll();
  answerAll();
  return () => {
    watcher?.close();
    clearInterval(timer);
    discard(folder);
  };
}

/** The command's end. Undefined if no server is running on the folder. */
export async function askServer<Kind extends Request['do']>(
  home: string,
  request: Request & {do: Kind},
): Promise<Replies[Kind] | undefined> {
  const folder = controlFolderIn(home);
  const stem = join(folder, randomBytes(8).toString('hex'));
  const [asked, reply] = [`${stem}.request`, `${stem}.reply`];
  let isPosted = false;
  try {
    for (const giveUpAt = performance.now() + PATIENCE_MS; ; await delay(REPLY_CHECK_MS)) {
      if (existsSync(reply)) return JSON.parse(explained('read', reply, () => readFileSync(reply, 'utf8')));
      const server = explained('read', home, () => serverOn(home));
      if (!server) return undefined;
      // A server that is starting has claimed the data folder, but has yet to make this one.
      if (!isPosted && existsSync(folder)) {
        explained('write to', folder, () => post(asked, request));
        isPosted = true;
      }
      if (performance.now() > giveUpAt)
        throw new Failure(`The server (${server}) did not answer within ${PATIENCE_MS / 1000} seconds.`);
    }
  } finally {
    for (const path of [asked, reply]) discard(path);
  }
}
