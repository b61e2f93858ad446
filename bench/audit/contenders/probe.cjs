// Preloaded into each measured process. As it ends, it writes the CPU time and peak memory of all its threads to fd 3.
// On Linux the CPU time includes that of its child processes, in one of which Parquet is decoded.
const { existsSync, readFileSync, writeSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

/** On Linux, `maxRSS` starts at the size of the parent process, which would hide a smaller peak. */
function peakKibibytes() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s*(\d+)/)[1]);
}

const TICKS_PER_SECOND = 100;

/** Two fields of a process's `stat`, counted from the one after its name: 11 and 12 are its own time, 13 and 14 its ended children's. */
function secondsAt(pid, field) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  return (Number(fields[field]) + Number(fields[field + 1])) / TICKS_PER_SECOND;
}

function childSeconds() {
  const list = `/proc/self/task/${process.pid}/children`;
  if (!existsSync(list)) return 0;
  const running = readFileSync(list, 'utf8').match(/\d+/g) ?? [];
  return running.reduce((sum, pid) => sum + secondsAt(pid, 11), secondsAt('self', 13));
}

if (isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    writeSync(
      3,
      JSON.stringify({ cpuSeconds: (user + system) / 1e6 + childSeconds(), peakBytes: 1024 * peakKibibytes() }),
    );
  });
}
