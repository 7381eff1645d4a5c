import {setTimeout as sleep} from 'node:timers/promises';
import {WebSocket} from 'ws';
import {range} from '../source/core/lists.ts';
import type {Card} from '../source/reports/page/cards.ts';
import {succeed} from './league/command.ts';
import {heading, note, percentile, table} from './report.ts';
import {Crowd} from './server/crowd.ts';
import {withHost} from './server/host.ts';

const PUPILS = 30;
const PLAYING = 20;
const GUESSES_AT_ONCE = 50;

const signIn = (origin: string, login: string, passcode: string): Promise<Response> =>
  fetch(`${origin}/sign-in`, {
    method: 'POST',
    headers: {origin},
    body: new URLSearchParams({login, passcode}),
    redirect: 'manual',
  });

/** Makes the requests that a browser would, and gives the time until the lobby arrives. */
async function enter(origin: string, {login, passcode}: Card, typos: number): Promise<number> {
  const startedAt = performance.now();
  const load = async (path: string, cookie = ''): Promise<unknown> =>
    (await fetch(origin + path, {headers: {cookie}})).text();
  await Promise.all([load('/'), load('/page.css')]);
  for (let typo = 0; typo < typos; typo++) await (await signIn(origin, login, passcode.slice(1))).text();
  const [cookie] = (await signIn(origin, login, passcode)).headers.get('set-cookie')?.split(';') ?? [];
  if (!cookie) throw new Error(`${login} was refused.`);
  await Promise.all([load('/', cookie), load('/page.js')]);
  const socket = new WebSocket(`${origin}/terminal?columns=150&rows=34`, {origin, headers: {cookie}});
  await new Promise((resolve, reject) =>
    socket.on('error', reject).on('message', (data) => String(data).includes('Lobby') && resolve(undefined)),
  );
  return performance.now() - startedAt;
}

async function measure(label: string, isGuessing: boolean): Promise<(string | number)[]> {
  // The limit on one address goes back to its default.
  return withHost(['--web', '0', '--max-per-address', '250'], async (host) => {
    const origin = host.origin();
    const added = await succeed(host.home, [
      'players',
      'add',
      '--json',
      ...range(0, PUPILS).map((each) => `Pupil ${each}`),
    ]);
    const [victim, ...cards]: Card[] = JSON.parse(added.stdout);
    const crowd = new Crowd(host);
    await crowd.growTo(PLAYING);
    const before = await crowd.play(4);

    // Signing in without opening the page keeps the server hashing, and doing nothing else.
    let isOver = false;
    const hashing = cards.slice(0, 2).map(async ({login, passcode}) => {
      while (!isOver) await (await signIn(origin, login, passcode)).text();
    });
    const whileHashing = await crowd.play(4);
    isOver = true;
    await Promise.all(hashing);

    isOver = !isGuessing;
    const guess = async (): Promise<void> => {
      for (; !isOver; await sleep(1000)) await (await signIn(origin, victim?.login ?? '', 'guess')).text();
    };
    const guessing = range(1, GUESSES_AT_ONCE).map(guess);
    const {cpuMs} = await host.usage('cpu');
    const playing = crowd.play(4);
    // Three in ten mistype, and one of those three does it twice.
    const times = await Promise.all(
      cards.map((card, at) => enter(origin, card, at % 10 === 0 ? 2 : Number(at % 10 < 3))),
    );
    const spentMs = (await host.usage('cpu')).cpuMs - cpuMs;
    const during = await playing;
    isOver = true;
    await Promise.all(guessing);
    crowd.leave();
    const keys = (each: number[]): string => [0.5, 0.99].map((share) => percentile(each, share).toFixed(0)).join(', ');
    const seconds = (ms: number): string => (ms / 1000).toFixed(1);
    return [
      label,
      seconds(added.ms),
      times.length,
      seconds(percentile(times, 0.5)),
      seconds(percentile(times, 1)),
      seconds(spentMs),
      keys(before),
      keys(whileHashing),
      keys(during),
    ];
  });
}

export async function run(): Promise<void> {
  heading('A class signs in');
  note(`${PUPILS} pupils at one address start at the same instant, while ${PLAYING} others play over SSH.\n`);
  table([
    [
      '',
      'enrolling s',
      'got in',
      'median s',
      'last s',
      'server CPU s',
      "others' keys before, median and p99 ms",
      'beside hashing',
      'as the class enters',
    ],
    await measure('some mistyping', false),
    await measure(`and ${GUESSES_AT_ONCE} guesses a second at one more login`, true),
  ]);
}
