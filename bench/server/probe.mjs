// Loaded into the server that is being measured, to say what it has used.
import {existsSync, readFileSync} from 'node:fs';

const SCHEDULING = '/proc/self/schedstat';

const heldUpMs = () => (existsSync(SCHEDULING) ? Number(readFileSync(SCHEDULING, 'utf8').split(' ')[1]) / 1e6 : 0);

process.on('message', (question) => {
  // A busy server skips animations, and would then seem cheap.
  if (question === 'never-busy') performance.eventLoopUtilization = () => ({idle: 1000, active: 0, utilization: 0});
  if (question === 'memory') for (let round = 0; round < 3; round++) globalThis.gc();
  const {rss, heapUsed, external} = process.memoryUsage();
  const {user, system} = process.cpuUsage();
  process.send({resident: rss, heap: heapUsed + external, cpuMs: (user + system) / 1000, heldUpMs: heldUpMs()});
});
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
