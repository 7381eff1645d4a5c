import {existsSync, readdirSync} from 'node:fs';
import {constants, setPriority} from 'node:os';
import {Failure, onError, UsageFailure} from '../../core/result.ts';
import {count, graphemes, printable, textOf, UNPRINTABLE} from '../../core/text/text.ts';
import type {ManagedLeague} from '../../league/open.ts';
import {ifDiskAllows} from '../../league/storage/disk.ts';
import {askServer} from '../../server/control/requests.ts';
import {hasServer} from '../../server/folder-claim.ts';
import type {Context} from '../program.ts';

export const noServer = ({folder}: ManagedLeague): string => `No server is running on ${printable(folder)}.`;

/** Asks a running server to log a stored change and act on it. A server that does not answer still notices the change. */
export async function tellServer({console, league}: Context, line: string): Promise<void> {
  const warn = ({message}: Error): void =>
    console.printError(`That is done, but is not in the server's log. ${message}\n`);
  await askServer(league(), 'note', line).catch(onError(Failure, warn));
}

const THREADS = '/proc/self/task';

/** Call before a command that may take seconds. Lowers its priority if a server is running, to spare the players. */
export function beforeLongWork({folder}: ManagedLeague): void {
  // Ctrl+Z must not suspend the command while it has the write lock. A signal listener runs only between transactions.
  if (process.platform !== 'win32') process.on('SIGTSTP', () => process.kill(process.pid, 'SIGSTOP'));
  if (!hasServer(folder)) return;
  // On Linux a priority belongs to one thread, and the garbage collector has several. Elsewhere 0 is the whole process.
  for (const thread of existsSync(THREADS) ? readdirSync(THREADS).map(Number) : [0]) {
    ifDiskAllows(() => setPriority(thread, constants.priority.PRIORITY_BELOW_NORMAL));
  }
}

function durationOf(seconds: number): string {
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days) return `${count(days, 'day')} ${count((hours ?? 0) % 24, 'hour')}`;
  if (hours) return `${count(hours, 'hour')} ${count((minutes ?? 0) % 60, 'minute')}`;
  return minutes ? count(minutes, 'minute') : count(seconds, 'second');
}

export async function runStatus({league}: Context, {json}: {json?: boolean}): Promise<string> {
  const status = await askServer(league(), 'status');
  if (!status) throw new Failure(noServer(league()));
  if (json) return `${JSON.stringify(status)}\n`;
  const {address, online, games, slowGames, connections, uptime, tournaments} = status;
  return textOf([
    `Listening on ${address} for ${durationOf(uptime)}.`,
    `${count(connections, 'connection')}, ${count(games, 'live game')} between people and ${count(slowGames, 'slow game')}.`,
    online.length > 0 ? `Online (${online.length}): ${online.join(', ')}` : 'Nobody is online.',
    ...tournaments.map(({id, title, progress, waitingFor}) => {
      const waiting = waitingFor.length > 0 ? ` Waiting for ${waitingFor.join(', ')}.` : '';
      return `Tournament ${id}, ${title}: ${progress}.${waiting}`;
    }),
  ]);
}

export async function runAnnounce({league}: Context, words: string[]): Promise<string> {
  const text = checkMessage(words.join(' '), 'An announcement');
  const told = await askServer(league(), 'announce', text);
  if (told === undefined) throw new Failure(`${noServer(league())} Nobody was told.`);
  return told > 0 ? `Shown on ${count(told, 'connection')}.\n` : 'Nobody is connected.\n';
}

const LONGEST_MESSAGE = 200;

/** Checks text that the host sends to players' terminals. `what` begins the refusal, as in "An announcement". */
export function checkMessage(typed: string, what: string): string {
  const text = typed.trim();
  if (text === '') throw new UsageFailure(`${what} cannot be empty.`);
  if (UNPRINTABLE.test(text))
    throw new UsageFailure(`${what} is one line, with no control or direction-changing characters.`);
  const isTooLong = text.length > 16 * LONGEST_MESSAGE || graphemes(text).length > LONGEST_MESSAGE;
  if (isTooLong) throw new UsageFailure(`${what} can have ${LONGEST_MESSAGE} characters at most.`);
  return text;
}
