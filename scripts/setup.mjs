// Gets a checkout ready to run: installs what is missing, then builds what is stale. It runs before anything is
// installed, so it is plain JavaScript. Standard input and output belong to the game that starts next.
import {spawnSync} from 'node:child_process';
import {existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {fileURLToPath} from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const BUILT_FROM = ['cli.tsx', 'source', 'scripts', 'assets', 'package.json', 'package-lock.json'];
const INSTALLED_FOR = join(root, 'node_modules/.installed-for');
const THIS_NODE = `${process.version} ${process.platform} ${process.arch}`;
const forTests = process.argv.includes('--for-tests');

/** The first release of each line of Node that will do. The test runner's bundler needs more than the game does. */
const FLOORS = forTests ? {20: 19, 22: 12} : {20: 15, 22: 2};

function stop(reason) {
  process.stderr.write(`${reason}\n`);
  process.exit(1);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 22 || minor >= (FLOORS[major] ?? Number.POSITIVE_INFINITY)) return;
  const needed = `Node 20.${FLOORS[20]} or later (on 22, from 22.${FLOORS[22]})`;
  stop(`${forTests ? 'The tests need' : 'tuckshop needs'} ${needed}, and this is ${process.versions.node}.`);
}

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

/** npm silently leaves out an optional package, such as a native binary, that does not suit the Node it runs on. */
function suitsThisNode() {
  if (existsSync(INSTALLED_FOR)) return readFileSync(INSTALLED_FOR, 'utf8') === THIS_NODE;
  // Installed by hand, with any Node. The binary of the test runner's bundler is what an old one would have left out.
  const bundler = join(root, 'node_modules/@rolldown');
  return !existsSync(bundler) || readdirSync(bundler).some((name) => name.startsWith('binding-'));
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
  const {status, error} = spawnSync(command, args, {cwd: root, stdio: ['ignore', 2, 2]});
  if (status !== 0) stop(`${doing} failed${error ? `: ${error.message}` : '.'}`);
}

/** On Windows `npm` is a batch file, which only a shell can start. The script behind it needs none. */
function runNpm(doing, args) {
  if (process.platform !== 'win32') return run(doing, 'npm', args);
  const running = process.env.npm_execpath;
  const bundled = join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');
  run(doing, process.execPath, [running?.endsWith('npm-cli.js') ? running : bundled, ...args]);
}

checkNode();

// Installing a git URL with -g, npm links the global package to a temporary clone, and then deletes the clone.
const {_PACOTE_NO_PREPARE_: fromGit, npm_config_global: global, npm_config_install_links: copying} = process.env;
if (fromGit && global === 'true' && copying !== 'true') {
  stop('To install tuckshop globally from a git URL, add --install-links to the npm command.');
}

if (!isInstalled() || !suitsThisNode()) {
  runNpm('Installing dependencies', [
    'install',
    // An outer `npm install -g` or `npm pack --dry-run` passes its own settings down to this one.
    ...['--global=false', '--location=project', '--prefix=.', '--dry-run=false', '--include=dev'],
    // No dependency needs its install script, and ours would start this file again.
    '--ignore-scripts',
    ...['--no-save', '--no-audit', '--no-fund', '--loglevel=error'],
  ]);
  writeFileSync(INSTALLED_FOR, THIS_NODE);
}
// `npm start` says `exec`, so that a signal sent to npm reaches the game and not a shell. Windows has no such word.
if (process.platform === 'win32') writeFileSync(join(root, 'node_modules/.bin/exec.cmd'), '@%*\r\n');
if (!isBuilt()) run('Building tuckshop', process.execPath, ['node_modules/tsx/dist/cli.mjs', 'scripts/build.ts']);
