import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {projectPath} from './project.ts';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
}

/** Terms that apply to a package but do not come with it. */
const ADDED_TERMS: Readonly<Record<string, string>> = {
  'yoga-layout': 'yoga-layout.txt',
  // Its table is Unicode's confusables.txt.
  unhomoglyph: 'unicode.txt',
};

function noticeFor(folder: string): string {
  const {name, version, license}: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder)
    .filter((entry) => /^(licen[cs]e|copying)/i.test(entry))
    .map((entry) => join(folder, entry));
  if (ADDED_TERMS[name]) files.push(projectPath(`scripts/build/licences/${ADDED_TERMS[name]}`));
  if (files.length === 0) throw new Error(`${name} has no licence file. Add its terms in scripts/build/notices.ts.`);
  const texts = files.map((file) => readFileSync(file, 'utf8').trim());
  return `${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
}

/** The licence of every package that has code among these files. */
export function noticesFor(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].sort().map((folder) => noticeFor(projectPath(folder)));
  return ['The built tuckshop includes code from these packages.\n', ...notices].join(`\n${'-'.repeat(80)}\n\n`);
}
