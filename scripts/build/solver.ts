import {createHash} from 'node:crypto';
import {existsSync} from 'node:fs';
import {mkdir, readdir, readFile, rename, writeFile} from 'node:fs/promises';
import {dirname, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {projectPath} from './project.ts';

const SOLVER = projectPath('source/games/connect4/solver');
const ASSEMBLY = join(SOLVER, 'assembly');
const DATA = projectPath('assets/connect4');

/** Puts the Connect 4 solver, its worker and its data into the output folder. */
export async function buildSolver(outputFolder: string): Promise<void> {
  const place = (name: string, bytes: Uint8Array): Promise<void> =>
    replace(join(outputFolder, 'connect4', name), bytes);
  await place('solver.wasm', await cachedProgram());
  await place('worker.cjs', await bundledWorker());
  for (const name of ['book.bin', 'results.bin', 'ordering.bin']) await place(name, await readFile(join(DATA, name)));
}

/** By renaming, so that a running game or test never reads half a file. */
async function replace(path: string, bytes: Uint8Array): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  await mkdir(dirname(path), {recursive: true});
  await writeFile(draft, bytes);
  await rename(draft, path);
}

async function bundledWorker(): Promise<Uint8Array> {
  const {outputFiles} = await build({
    entryPoints: [join(SOLVER, 'worker.ts')],
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    write: false,
    // The worker finds no files of its own, so the module that does is shaken out.
    logOverride: {'empty-import-meta': 'silent'},
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

async function cachedProgram(): Promise<Uint8Array> {
  const sources = (await readdir(ASSEMBLY)).sort().map((name) => join(ASSEMBLY, name));
  const hash = createHash('sha256');
  for (const path of [
    ...sources,
    fileURLToPath(import.meta.url),
    projectPath('node_modules/assemblyscript/package.json'),
  ]) {
    hash.update(await readFile(path));
  }
  const cached = projectPath(`.cache/solver-${hash.digest('hex').slice(0, 16)}.wasm`);
  if (!existsSync(cached)) await replace(cached, await optimise(await compile()));
  return readFile(cached);
}

async function compile(): Promise<Uint8Array> {
  const {main} = await import('assemblyscript/asc');
  const options = '--noAssert --runtime stub --use abort= --enable simd,threads --outFile solver.wasm';
  const memory = '--importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536';
  let program: Uint8Array | undefined;
  const {error, stderr} = await main(['index.ts', '--baseDir', ASSEMBLY, ...`${options} ${memory}`.split(' ')], {
    writeFile(_name, contents) {
      if (typeof contents !== 'string') program = contents;
    },
  });
  if (error || !program) throw new Error(`The solver did not compile:\n${stderr}`);
  return program;
}

/** Node 20 does not inline WebAssembly calls, and AssemblyScript has no option for inlining as much as this needs. */
async function optimise(program: Uint8Array): Promise<Uint8Array> {
  const {default: binaryen} = await import('assemblyscript/binaryen');
  const module = binaryen.readBinary(program);
  module.setFeatures(binaryen.Features.Atomics | binaryen.Features.SIMD128 | binaryen.Features.SignExt);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(150);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  module.optimize();
  module.optimize();
  return module.emitBinary();
}
