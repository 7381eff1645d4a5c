// Prints the process's peak memory as it exits, and the heap that a collection leaves, in MB.
process.on('exit', () => {
  globalThis.gc();
  const [peak, kept] = [process.resourceUsage().maxRSS / 1024, process.memoryUsage().heapUsed / 2 ** 20];
  require('node:fs').writeSync(1, `${peak.toFixed(0)} ${kept.toFixed(1)}\n`);
});
