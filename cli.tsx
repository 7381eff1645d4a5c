import {main} from './source/commands/main.ts';

// Exits outright, because an open standard input would otherwise keep a finished command alive.
void main(process.argv.slice(2)).then((exitCode) => process.exit(exitCode || process.exitCode));
