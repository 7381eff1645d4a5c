import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {projectPath} from './project.ts';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly author?: string | {readonly name: string};
}

function noticeFor(folder: string): string {
  const {name, version, license, author}: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const holder = typeof author === 'object' ? author.name : (author ?? `the authors of ${name}`);
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : `Copyright ${holder}. Licence: ${license}.`;
  return `${name} ${version} (${license})\n\n${text}\n`;
}

/** The licence of every package that has code among these files. */
export function noticesFor(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].sort().map((folder) => noticeFor(projectPath(folder)));
  return ['The built tuckshop includes code from these packages.\n', ...notices].join(`\n${'-'.repeat(80)}\n\n`);
}
