// The `tuckshop` command. It runs app.cjs from V8's compiled code, which an earlier run left behind.
import {mkdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {isatty} from 'node:tty';
import {Script} from 'node:vm';

const STARTED_AFTER_MS = 1000;
const MOST_WORK_MS = 1500;

const appPath = join(__dirname, 'app.cjs');
const source = readFileSync(appPath, 'latin1');

// V8 checks only the length of the source, so a cache starts with the first line of the build that it came from.
const stamp = source.slice(0, source.indexOf('\n')).padEnd(32);

// A cache holds the functions that its run called, so each command has its own and loads nothing extra.
const words = process.argv.slice(2);
const command = words.find((word) => /^[a-z][a-z\d]{1,11}$/.test(word)) ?? 'home';
const manner =
  words.find((word) => /^(--help|--version|--plain|-h|-V)$/.test(word)) ?? (isatty(0) && isatty(1) ? '' : '--piped');
const cacheName = `${command}${manner}-${process.version}-${process.arch}`;

/** Beside the program, or the user's own folder for an installation that is not theirs to write in. */
function cachePaths(): string[] {
  const {XDG_CACHE_HOME, LOCALAPPDATA, HOME} = process.env;
  const own = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && join(HOME, '.cache'));
  return [join(__dirname, '.cache', cacheName), ...(own ? [join(own, 'tuckshop', cacheName)] : [])];
}

function readCache(): Buffer | undefined {
  for (const path of cachePaths()) {
    try {
      const cache = readFileSync(path);
      if (cache.toString('latin1', 0, stamp.length) === stamp) return cache.subarray(stamp.length);
    } catch {
      // Without a cache the start is only slower.
    }
  }
  return undefined;
}

function writeCache(path: string, cache: Buffer): boolean {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), {recursive: true});
    try {
      writeFileSync(draft, cache, {flush: true});
      renameSync(draft, path);
    } finally {
      rmSync(draft, {force: true});
    }
    return true;
  } catch {
    return false;
  }
}

const cachedData = readCache();
const script = new Script(source, {filename: appPath, cachedData});

/** `exitCode` is absent while the command is still running. */
function keepCompiledCode(exitCode?: number): void {
  process.off('exit', keepCompiledCode);
  // A run that was refused, such as a mistyped command, compiled nothing worth keeping.
  if (exitCode === 1 || exitCode === 2) return;
  // Nor did one that worked too hard for the timer to fire. A later run can do better.
  if (process.cpuUsage().user / 1000 > MOST_WORK_MS) return;
  const cache = Buffer.concat([Buffer.from(stamp, 'latin1'), script.createCachedData()]);
  cachePaths().some((path) => writeCache(path, cache));
}

if (!cachedData || script.cachedDataRejected) {
  process.on('exit', keepCompiledCode);
  // A long run cannot wait for its end: it may be killed, and by then V8 has dropped the code that started it.
  setTimeout(keepCompiledCode, STARTED_AFTER_MS).unref();
}
script.runInThisContext()(require, {exports: {}}, appPath, __dirname);
