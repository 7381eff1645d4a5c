import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {faultsIn} from './import-rules.ts';

const files = readdirSync('source', {recursive: true, encoding: 'utf8'}).filter((file) => /\.tsx?$/.test(file));
const faults = files.flatMap((file) =>
  faultsIn(file.replaceAll('\\', '/'), readFileSync(join('source', file), 'utf8')),
);

for (const fault of faults) console.error(`source/${fault}`);
console.log(`Checked the imports of ${files.length} files: ${faults.length} faults.`);
process.exitCode = faults.length > 0 ? 1 : 0;
