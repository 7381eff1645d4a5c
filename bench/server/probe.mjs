// Loaded into the server that is being measured, to say what it has used.
process.on('message', (question) => {
  if (question === 'memory') for (let round = 0; round < 3; round++) globalThis.gc();
  const {rss, heapUsed, external} = process.memoryUsage();
  const {user, system} = process.cpuUsage();
  process.send({resident: rss, heap: heapUsed + external, cpuMs: (user + system) / 1000});
});
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
