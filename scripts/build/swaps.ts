import {readdirSync, readFileSync} from 'node:fs';
import {dirname, join, sep} from 'node:path';
import type {Plugin} from 'esbuild';
import {projectPath} from './project.ts';

const SWAPS_FOLDER = projectPath('scripts/build/swaps');

/** Packages, and the file in swaps/ that stands in for each. A stand-in may import the real one. */
const PACKAGES: Readonly<Record<string, string>> = {
  '@photostructure/sqlite': 'sqlite.ts',
  'yoga-layout': 'yoga.ts',
  'string-width': 'string-width.ts',
  unhomoglyph: 'unhomoglyph.ts',
};

/** The same for single files. */
const FILES: Readonly<Record<string, string>> = {
  'source/core/assets.ts': 'assets.ts',
  'node_modules/ink/build/measure-text.js': 'measure-text.ts',
  'node_modules/ink/build/wrap-text.js': 'wrap-text.ts',
  'node_modules/ink/build/sanitize-ansi.js': 'sanitize-ansi.ts',
};

/** What conf loads for its `schema` and `migrations` options, which tuckshop does not use. */
const UNUSED_BY_CONF = /^(ajv\/dist\/2020\.js|ajv-formats|semver)$/;

/** Fails the build when an upgrade has moved what a swap relies on. */
function find(pattern: RegExp, path: string): {text: string; match: RegExpExecArray} {
  const text = readFileSync(path, 'utf8');
  const match = pattern.exec(text);
  if (!match) throw new Error(`${path} no longer contains ${pattern}`);
  return {text, match};
}

const DEVELOPER_TOOLS = "Ink's developer tools";

/** A swap whose target has moved matches nothing, and the app would only be slower. This fails the build instead. */
export function checkSwaps(applied: ReadonlySet<string>): void {
  const missed = [...readdirSync(SWAPS_FOLDER), DEVELOPER_TOOLS].filter((swap) => !applied.has(swap));
  if (missed.length > 0)
    throw new Error(`These swaps no longer replace anything: ${missed.join(', ')}. See docs/build.md.`);
}

/** Replaces the parts of dependencies that are slow to load, slow to run or never used, and notes each in `applied`. */
export const swaps = (applied: Set<string>): Plugin => ({
  name: 'swaps',
  setup(build) {
    const files = new Map(Object.entries(FILES).map(([path, swap]) => [projectPath(path), swap]));
    const inkFolder = projectPath('node_modules/ink/build');
    const standIn = (name: string): {path: string} => {
      applied.add(name);
      return {path: join(SWAPS_FOLDER, name)};
    };

    build.onResolve({filter: UNUSED_BY_CONF}, ({importer}) =>
      importer.includes(`${sep}conf${sep}`) ? standIn('unused.ts') : undefined,
    );

    build.onResolve(
      {filter: /^(\.|@photostructure|yoga-layout$|string-width$|unhomoglyph$)/},
      ({path, importer, resolveDir}) => {
        // wrap-ansi has an older string-width of its own, which measures some emoji differently.
        if (dirname(importer) === SWAPS_FOLDER || importer.includes(`${sep}wrap-ansi${sep}`)) return undefined;
        const target = join(resolveDir, path);
        const swap = PACKAGES[path] ?? files.get(target);
        if (swap) return standIn(swap);
        // Ink does not say that its unused exports can be dropped. Its own `render` brings in a dozen packages.
        return importer === join(inkFolder, 'index.js') ? {path: target, sideEffects: false} : undefined;
      },
    );

    // Ink awaits React's developer tools at the top level, which CommonJS cannot do.
    build.onLoad({filter: /ink[\\/]build[\\/]reconciler\.js$/}, ({path}) => {
      applied.add(DEVELOPER_TOOLS);
      return {contents: find(/isDev\(\)/, path).text.replaceAll('isDev()', 'false')};
    });

    // Yoga decodes its WebAssembly a byte at a time. Exporting the text lets swaps/yoga.ts do it natively.
    build.onLoad({filter: /yoga-wasm-base64-esm\.js$/}, ({path}) => {
      const {text, match} = find(/(?<=;base64,)[\w+/=]{1000,}/, path);
      const loader = text.replace(match[0], '').replace('import.meta.url', '""');
      return {contents: `${loader}\nexport const base64 = "${match[0]}";`};
    });
  },
});
