// Plays at random from a seed, as cheaply as a bot can. Given a file, it also writes there what it reads.
import {appendFileSync, readSync, writeSync} from 'node:fs';

const [seed, log] = process.argv.slice(2);
const buffer = Buffer.alloc(65_536);
let state = Number(seed);
let unfinished = '';

for (let size = readSync(0, buffer); size > 0; size = readSync(0, buffer)) {
  const text = buffer.toString('utf8', 0, size);
  if (log) appendFileSync(log, text);
  const lines = (unfinished + text).split('\n');
  unfinished = lines.pop();
  for (const line of lines) {
    const {legal} = JSON.parse(line);
    state = (state * 48_271) % 2_147_483_647;
    if (legal) writeSync(1, `${legal[state % legal.length]}\n`);
  }
}
