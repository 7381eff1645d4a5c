import {type ChildProcessWithoutNullStreams, spawn, spawnSync} from 'node:child_process';
import {randomInt} from 'node:crypto';
import {unlessItThrows} from '../../core/result.ts';

interface ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  /** Resolves once every process has been sent SIGKILL. */
  kill(): Promise<void>;
}

/**
 * A process can leave its group, but it keeps its ulimits. Linux no longer enforces the limit on file locks, so a
 * random value for that limit marks a whole tree. The option is -w in dash and -x in bash.
 */
const MARK_AND_RUN = '{ ulimit -S -x "$1" || ulimit -S -w "$1"; } 2>/dev/null; exec /bin/sh -c "$2"';

/** A script that kills the tree when its own input ends, which happens however tuckshop exits, even by SIGKILL. */
const GUARD = `read -r group; read -r _
kill -9 "-$group"
for sweep in 1 2 3; do
  marked=$(grep -ls "^Max file locks  *$1 " /proc/[0-9]*/limits)
  [ -n "$marked" ] || break
  for path in $marked; do path=\${path#/proc/}; kill -9 "\${path%/limits}"; done
done`;

/** The kill function of each running tree. All are called at exit, so that no bot outlasts tuckshop even briefly. */
const running = new Set<() => void>();
process.on('exit', () => {
  for (const end of running) end();
});

function startOnWindows(command: string, env: NodeJS.ProcessEnv): ProcessTree {
  const child = spawn(command, {shell: true, env, windowsHide: true});
  const end = (): void => {
    running.delete(end);
    if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  };
  running.add(end);
  return {child, kill: async () => end()};
}

/** Starts the command in a session of its own, so that it gets no Ctrl+C and cannot open the terminal. */
export function startTree(command: string, env: NodeJS.ProcessEnv): ProcessTree {
  if (process.platform === 'win32') return startOnWindows(command, env);
  const mark = String(randomInt(2 ** 30, 2 ** 31));
  const guard = spawn('/bin/sh', ['-c', GUARD, 'guard', mark], {detached: true, stdio: ['pipe', 'ignore', 'ignore']});
  const swept = new Promise<void>((resolve) => guard.on('exit', () => resolve()).on('error', () => resolve()));
  const child = spawn('/bin/sh', ['-c', MARK_AND_RUN, 'bot', mark, command], {detached: true, env});
  guard.stdin.on('error', () => {}).write(`${child.pid}\n`);

  const kill = (): Promise<void> => {
    if (!running.delete(kill)) return swept;
    // The whole group may have exited already.
    unlessItThrows(() => child.pid && process.kill(-child.pid, 'SIGKILL'));
    guard.stdin.end();
    return swept;
  };
  running.add(kill);
  return {child, kill};
}
