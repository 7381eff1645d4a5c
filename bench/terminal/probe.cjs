// Loaded into the program being measured. On SIGURG it collects garbage and prints what the process is using.
const {createHook} = require('node:async_hooks');

const timers = new Set();
let timersFired = 0;
if (process.env.PROBE_TIMERS) {
  createHook({
    init: (id, type) => (type === 'Timeout' || type === 'Immediate') && timers.add(id),
    before: (id) => timers.has(id) && timersFired++,
    destroy: (id) => timers.delete(id),
  }).enable();
}

process.on('SIGURG', () => {
  const {user, system} = process.cpuUsage();
  globalThis.gc();
  const {heapUsed, external, rss} = process.memoryUsage();
  const usage = {cpuMs: (user + system) / 1000, heap: heapUsed + external, rss, timersSet: timers.size, timersFired};
  process.stdout.write(`<probe>${JSON.stringify(usage)}</probe>`);
});
