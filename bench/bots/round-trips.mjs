// Sends one line to two Node programs in turn, this many times, and waits for each answer without reading it.
import {spawn} from 'node:child_process';

const [count, line, ...args] = process.argv.slice(2);
const bots = [0, 1].map(() => spawn(process.execPath, args, {stdio: ['pipe', 'pipe', 'inherit']}));
let left = Number(count);

function send() {
  if (left-- > 0) bots[left % 2].stdin.write(`${line}\n`);
  else for (const bot of bots) bot.stdin.end();
}

for (const bot of bots) bot.stdout.on('data', send);
send();
