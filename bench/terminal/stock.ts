import {build} from 'esbuild';
import {projectPath} from '../../scripts/build/project.ts';

/** Builds tuckshop as an ordinary Ink app, whose packages load from node_modules as they come. Returns its path. */
export async function buildStock(): Promise<string> {
  await build({
    entryPoints: {stock: projectPath('cli.tsx')},
    // Two folders down, as source/core/assets.ts is, so that it still finds dist/.
    outdir: projectPath('.cache/stock-ink'),
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    plugins: [
      {
        name: 'stock',
        setup: ({onResolve}) =>
          onResolve({filter: /terminal\/local\.ts$/}, () => ({path: projectPath('bench/terminal/stock-local.ts')})),
      },
    ],
  });
  return projectPath('.cache/stock-ink/stock.js');
}
