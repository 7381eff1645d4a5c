import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {faultsIn, undeclaredIn} from './import-rules.ts';

const {dependencies, devDependencies} = JSON.parse(readFileSync('package.json', 'utf8'));
const declared = Object.keys({...dependencies, ...devDependencies});

const files = ['source', 'scripts', 'bench']
  .flatMap((folder) => readdirSync(folder, {recursive: true, encoding: 'utf8'}).map((file) => join(folder, file)))
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));

const faults = files.flatMap((file) => {
  const text = readFileSync(file, 'utf8');
  return [
    ...(file.startsWith('source/') ? faultsIn(file.slice('source/'.length), text) : []),
    ...undeclaredIn(text, declared).map((name) => `${file} imports ${name}, which package.json does not declare`),
  ];
});

for (const fault of faults) console.error(fault);
console.log(`Checked the imports of ${files.length} files: ${faults.length} faults.`);
process.exitCode = faults.length > 0 ? 1 : 0;
