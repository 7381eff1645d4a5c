import {basename} from 'node:path';
import {build} from 'esbuild';
import {projectPath} from './project.ts';
import {swaps} from './swaps.ts';

export interface Bundle {
  readonly code: string;
  /** The files that it was made from. */
  readonly inputs: readonly string[];
  readonly swapped: ReadonlySet<string>;
}

/** One CommonJS file, the only kind that Node 20 can load from a code cache. Each `import()` stays lazy inside it. */
export async function bundle(entry: string): Promise<Bundle> {
  const swapped = new Set<string>();
  const {outputFiles, metafile} = await build({
    absWorkingDir: projectPath('.'),
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    // These have optional native parts, and only `serve` needs them.
    external: ['ssh2', 'ws'],
    supported: {'dynamic-import': false},
    define: {'process.env.NODE_ENV': '"production"'},
    // Names are kept, so that a profile or a crash report can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    logLevel: 'warning',
    plugins: [swaps(swapped)],
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return {
    // Regular expressions are the one place where esbuild leaves other characters. Pure ASCII loads faster.
    code: outputFiles.map(({text}) => text.replace(/[^\0-\x7f]/g, escaped)).join(''),
    inputs: inputs.filter(([, {bytesInOutput}]) => bytesInOutput > 0).map(([path]) => path),
    swapped,
  };
}

/** The script and the styles of the browser's page, by file name. */
export async function bundlePage(): Promise<{files: Map<string, Uint8Array>; inputs: string[]}> {
  const {outputFiles, metafile} = await build({
    absWorkingDir: projectPath('.'),
    entryPoints: ['source/server/web/browser/page.ts', 'source/server/web/browser/page.css'],
    outdir: 'web',
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    // Schools keep their tablets for a long time.
    target: ['es2020'],
    logLevel: 'warning',
  });
  const files = new Map(outputFiles.map(({path, contents}) => [basename(path), contents]));
  return {files, inputs: Object.keys(metafile.inputs)};
}

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
