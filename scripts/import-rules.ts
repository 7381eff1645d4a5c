import {posix} from 'node:path';

/** A folder may import itself and those before it. Biome refuses any import cycle, even one made only of types. */
const LAYERS = [
  'core',
  'terminal',
  'ui',
  'games',
  'league',
  'play',
  'study',
  'tournament',
  'lobby',
  'reports',
  'session',
  'plain',
  'screens',
  'bots',
  'server',
  'commands',
];

/** One server runs hundreds of copies of these, so none may reach for the process that they share. */
const WITHOUT_PROCESS = LAYERS.filter((layer) => !['core', 'terminal', 'league', 'server', 'commands'].includes(layer));

/** The one folder that starts a bot's program, and the files that may use it. None of them serves an SSH client. */
const PROGRAMS_FOLDER = 'bots/local/';
const STARTS_PROGRAMS = /^(bots\/local\/|commands\/bots\/(match|seats)\.ts$)/;

const INK_FOLDER = 'terminal/ink/';

const IMPORT = /(?:\bfrom |\bimport\(|^import )'([^']+)'/gm;

const layerOf = (file: string): string => file.split('/')[0] ?? '';
const gameOf = (file: string): string | undefined => /^games\/([^/]+)\//.exec(file)?.[1];

function importFault(file: string, name: string): string | undefined {
  const target = name.startsWith('.') ? posix.join(posix.dirname(file), name) : undefined;
  const game = gameOf(file);
  if (file.endsWith('/rules.ts') && layerOf(file) === 'games') {
    const isPure =
      target && (layerOf(target) === 'core' || target === 'games/rules.ts' || (game && gameOf(target) === game));
    if (!isPure) return 'rules may only import core and their own game';
  }
  if (
    /node_modules\/|^ink\/|^(yoga-layout|react-reconciler)\b|\/ink\/internals\.ts$/.test(name) &&
    !file.startsWith(INK_FOLDER)
  )
    return 'only terminal/ink reaches into Ink';
  if (target === undefined) return undefined;
  if (LAYERS.indexOf(layerOf(target)) > LAYERS.indexOf(layerOf(file))) return 'that is a later layer';
  if (target.startsWith(PROGRAMS_FOLDER) && !STARTS_PROGRAMS.test(file)) return 'only a local command runs a program';
  if (gameOf(target) && gameOf(target) !== game && file !== 'games/catalogue.ts')
    return 'only the catalogue names a game';
  return undefined;
}

/** Each way in which a file breaks the rules of docs/architecture.md. `file` is relative to source/. */
export function faultsIn(file: string, text: string): string[] {
  const faults = [...text.matchAll(IMPORT)].flatMap(([, name = '']) => {
    const fault = importFault(file, name);
    return fault ? [`${file} imports ${name}: ${fault}`] : [];
  });
  if (!LAYERS.includes(layerOf(file))) faults.push(`${file} is in no layer`);
  if (
    WITHOUT_PROCESS.includes(layerOf(file)) &&
    !file.startsWith(PROGRAMS_FOLDER) &&
    /\bprocess\.\w|'node:process'/.test(text)
  )
    faults.push(`${file} uses process`);
  if (!file.startsWith(INK_FOLDER) && /\b(yogaNode|internal_\w+)\b/.test(text))
    faults.push(`${file} uses Ink's internals`);
  return faults;
}

const PACKAGE =
  /(?:\bfrom |\b(?:import|require)\(|^import )'(?:[./]+\/node_modules\/|(?!\.|node:))((?:@[\w-]+\/)?[\w.-]+)[^' ]*'/gm;

/** The packages that a file imports but that are not `declared`. They would vanish when another package drops them. */
export const undeclaredIn = (text: string, declared: readonly string[]): string[] =>
  [...text.matchAll(PACKAGE)].flatMap(([, name = '']) => (declared.includes(name) ? [] : name));
