import {spawnSync} from 'node:child_process';
import {fileURLToPath} from 'node:url';
import {freshFolder} from './folders.ts';

export const builtApp = fileURLToPath(new URL('../../dist/tuckshop.cjs', import.meta.url));

/** Runs the built command to its end, with `input` piped in. */
export function tuckshop(args, {input = '', home = freshFolder(), env = {}} = {}) {
  const {status, stdout, stderr} = spawnSync(process.execPath, [builtApp, ...args], {
    input,
    encoding: 'utf8',
    env: {...process.env, TUCKSHOP_HOME: home, ...env},
  });
  return {status, stdout, stderr, home};
}
