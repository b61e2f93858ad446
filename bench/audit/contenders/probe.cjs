// Preloaded into each measured process. As it ends, it writes the CPU time and peak memory of all its threads to fd 3.
const { existsSync, readFileSync, writeSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

/** On Linux, `maxRSS` starts at the size of the parent process, which would hide a smaller peak. */
function peakKibibytes() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s*(\d+)/)[1]);
}

if (isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    writeSync(3, JSON.stringify({ cpuSeconds: (user + system) / 1e6, peakBytes: 1024 * peakKibibytes() }));
  });
}
