// Gets a checkout ready to run: installs what is missing, then builds what is stale. It runs before anything is
// installed, so it is plain JavaScript. Standard input and output belong to the game that starts next.
import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const BUILT_FROM = ['cli.tsx', 'source', 'scripts', 'assets', 'package.json', 'package-lock.json'];

function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(root, path), 'utf8'));
  } catch {
    return undefined;
  }
}

function isInstalled() {
  const {dependencies, devDependencies} = readJson('package.json');
  const locked = readJson('package-lock.json')?.packages ?? {};
  return Object.keys({...dependencies, ...devDependencies}).every((name) => {
    const installed = readJson(`node_modules/${name}/package.json`);
    const wanted = locked[`node_modules/${name}`] ?? installed;
    return installed !== undefined && installed.version === wanted.version;
  });
}

/** When a file, or anything in a folder, last changed. */
function changedAt(path) {
  const stats = statSync(path, {throwIfNoEntry: false});
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

function isBuilt() {
  const builtAt = Math.min(changedAt(join(root, 'dist/tuckshop.cjs')), changedAt(join(root, 'dist/app.cjs')));
  return BUILT_FROM.every((path) => changedAt(join(root, path)) <= builtAt);
}

function run(doing, command, args) {
  process.stderr.write(`${doing}...\n`);
  const shell = process.platform === 'win32' && command === 'npm';
  const {status, error} = spawnSync(command, args, {cwd: root, stdio: ['ignore', 2, 2], shell});
  if (status === 0) return;
  process.stderr.write(`${doing} failed${error ? `: ${error.message}` : '.'}\n`);
  process.exit(1);
}

// Installing a git URL with -g, npm links the global package to a temporary clone, and then deletes the clone.
const {_PACOTE_NO_PREPARE_: fromGit, npm_config_global: global, npm_config_install_links: copying} = process.env;
if (fromGit && global === 'true' && copying !== 'true') {
  process.stderr.write('To install tuckshop globally from a git URL, add --install-links to the npm command.\n');
  process.exit(1);
}

if (!isInstalled()) {
  run('Installing dependencies', 'npm', [
    'install',
    // An outer `npm install -g` or `npm pack --dry-run` passes its own settings down to this one.
    ...['--global=false', '--location=project', '--prefix=.', '--dry-run=false', '--include=dev'],
    // No dependency needs its install script, and ours would start this file again.
    '--ignore-scripts',
    ...['--no-save', '--no-audit', '--no-fund', '--loglevel=error'],
  ]);
}
// `npm start` says `exec`, so that a signal sent to npm reaches the game and not a shell. Windows has no such word.
if (process.platform === 'win32') writeFileSync(join(root, 'node_modules/.bin/exec.cmd'), '@%*\r\n');
if (!isBuilt()) run('Building tuckshop', process.execPath, ['node_modules/tsx/dist/cli.mjs', 'scripts/build.ts']);
