import {existsSync, readdirSync} from 'node:fs';
import {constants, setPriority} from 'node:os';
import {Failure, UsageFailure, valueOrFail} from '../../core/failure.ts';
import {count, printable, textOf} from '../../core/text/text.ts';
import type {League} from '../../league/league.ts';
import {ifDiskAllows} from '../../league/storage/disk.ts';
import {askServer} from '../../server/control/channel.ts';
import {checkMessage} from '../../server/control/messages.ts';
import {hasServer} from '../../server/folder-claim.ts';
import type {Context} from '../context.ts';

export const noServer = ({folder}: League): string => `No server is running on ${printable(folder)}.`;

/** Has a running server act on a change that is stored, and log it. One that does not answer finds it by itself. */
export async function tellServer({console, league}: Context, line: string): Promise<void> {
  try {
    await askServer(league(), {do: 'note', line});
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.printError(`That is done, but is not in the server's log. ${error.message}\n`);
  }
}

const THREADS = '/proc/self/task';

/** Before a command that may take seconds, so that it gets in nobody's way. */
export function beforeLongWork({folder}: League): void {
  // A listener only runs between transactions, so Ctrl+Z cannot stop the command while it has the write lock.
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

export async function runStatus({console, league}: Context, {json}: {json?: boolean}): Promise<void> {
  const status = await askServer(league(), {do: 'status'});
  if (!status) throw new Failure(noServer(league()));
  if (json) return console.print(`${JSON.stringify(status)}\n`);
  const {address, online, games, slowGames, connections, uptime, tournaments} = status;
  await console.print(
    textOf([
      `Listening on ${address} for ${durationOf(uptime)}.`,
      `${count(connections, 'connection')}, ${count(games, 'live game')} between people and ${count(slowGames, 'slow game')}.`,
      online.length > 0 ? `Online (${online.length}): ${online.join(', ')}` : 'Nobody is online.',
      ...tournaments.map(({id, title, progress, waitingFor}) => {
        const waiting = waitingFor.length > 0 ? ` Waiting for ${waitingFor.join(', ')}.` : '';
        return `Tournament ${id}, ${title}: ${progress}.${waiting}`;
      }),
    ]),
  );
}

export async function runAnnounce({console, league}: Context, typed: string): Promise<void> {
  const text = valueOrFail(checkMessage(typed, 'An announcement'), UsageFailure);
  const reply = await askServer(league(), {do: 'announce', text});
  if (!reply) throw new Failure(`${noServer(league())} Nobody was told.`);
  await console.print(reply.told > 0 ? `Shown on ${count(reply.told, 'connection')}.\n` : 'Nobody is connected.\n');
}
