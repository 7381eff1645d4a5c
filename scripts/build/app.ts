import {createHash} from 'node:crypto';
import {mkdirSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {gzipSync} from 'node:zlib';
import {replaceFile as renameOver} from '../../source/league/storage/disk.ts';
import {bundle, bundlePage} from './bundle.ts';
import {noticesFor} from './notices.ts';
import {checkSwaps} from './swaps.ts';

/** By rename, so that a game starting at this moment sees the old file or the new one. */
function replaceFile(path: string, text: string | Buffer, date: Date, mode = 0o644): void {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, text, {mode});
  utimesSync(draft, date, date);
  renameOver(draft, path);
}

/** The files are dated `startedAt`, so that a source edited during the build still counts as newer. */
export async function buildApp(outputFolder: string, startedAt: Date): Promise<void> {
  const [app, launcher, page] = await Promise.all([
    bundle('cli.tsx'),
    bundle('scripts/build/launcher.ts'),
    bundlePage(),
  ]);
  checkSwaps(app.swapped);
  const fingerprint = createHash('sha256').update(app.code).digest('hex').slice(0, 16);
  // The launcher calls this function, and takes the first line as the name of the build.
  const wrapped = `// ${fingerprint}\n(function (require, module, __filename, __dirname) {${app.code}})`;
  replaceFile(join(outputFolder, 'THIRD-PARTY-NOTICES.txt'), noticesFor([...app.inputs, ...page.inputs]), startedAt);
  mkdirSync(join(outputFolder, 'web'), {recursive: true});
  for (const [name, bytes] of page.files)
    replaceFile(join(outputFolder, 'web', `${name}.gz`), gzipSync(bytes), startedAt);
  replaceFile(join(outputFolder, 'app.cjs'), wrapped, startedAt);
  replaceFile(join(outputFolder, 'tuckshop.cjs'), `#!/usr/bin/env node\n${launcher.code}`, startedAt, 0o755);
}
