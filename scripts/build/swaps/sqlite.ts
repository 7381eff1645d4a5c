// The package's own entry point takes nine times as long to load as SQLite does, and adds nothing that tuckshop uses.
import {existsSync} from 'node:fs';
import {join} from 'node:path';

declare const require: NodeJS.Require;

const NAME = '@photostructure/sqlite';
const folder = require.resolve
  .paths(NAME)
  ?.map((modules) => join(modules, NAME))
  .find(existsSync);

export const {DatabaseSync} = require('node-gyp-build')(folder);
