import {spawnSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {tuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';

/** The command for a Node bot. `onLine` is its code for each line, which has it parsed as `turn`. */
export function nodeBot(onLine) {
  const path = join(freshFolder(), 'bot.cjs');
  const start = "require('readline').createInterface({input: process.stdin})";
  writeFileSync(path, `let turns = 0; ${start}.on('line', (line) => {const turn = JSON.parse(line); ${onLine}});`);
  return `"${process.execPath}" "${path}"`;
}

/** A bot that plays the first legal move, and a way to read every line that it was sent. */
export function listener() {
  const path = join(freshFolder(), 'heard');
  const script = join(freshFolder(), 'listener.sh');
  // Only the shell, which starts far sooner than Node.
  const firstLegal = `legal=\${line#*'"legal":['}; [ "$legal" = "$line" ] || echo "\${legal%%[!0-9]*}"`;
  writeFileSync(script, `while read -r line; do printf '%s\\n' "$line" >> "${path}"; ${firstLegal}; done`);
  return {
    command: `sh "${script}"`,
    heard: () =>
      readFileSync(path, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

/** Always the same move. It needs only the shell, so it starts at once. */
export const always = (move) => `while read -r line; do case "$line" in *'"turn"'*) echo ${move};; esac; done`;

export const match = (game, command, ...more) =>
  tuckshop(['match', game, '--bot', `Rex=${command}`, '--player', 'computer:easy', '--seed', '1', ...more]);

/** The letter that `ps` gives for a process's state, or nothing if there is no such process. */
function stateOf(pid) {
  if (process.platform !== 'linux') return spawnSync('ps', ['-o', 'stat=', '-p', pid], {encoding: 'utf8'}).stdout;
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1);
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return '';
    throw error;
  }
}

/** One that has been killed and is not yet reaped does not count. */
export const isRunning = (pid) => /^\s*[^Z\s]/.test(stateOf(pid));
