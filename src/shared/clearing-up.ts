// A signal ends the process without running any `finally`, so what must not stay on disk is noted here.

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const pending = new Set<() => void>();
let isListening = false;

function clearAll(): void {
  for (const clearUp of pending) clearUp();
}

function onSignal(signal: NodeJS.Signals): void {
  // A program that uses the library and listens too may mean to go on.
  if (process.listenerCount(signal) > 1) return;
  clearAll();
  listen(false);
  process.kill(process.pid, signal);
}

/** A listener makes Ctrl-C wait for a running calculation, so there is one only while something is pending. */
function listen(wanted: boolean): void {
  if (wanted === isListening) return;
  isListening = wanted;
  const change = wanted ? 'on' : 'off';
  process[change]('exit', clearAll);
  for (const signal of SIGNALS) process[change](signal, onSignal);
}

/** Runs `clearUp` when the returned function is called, or else when the process exits or is asked to stop. */
export function clearUpLater(clearUp: () => void): () => void {
  const now = (): void => {
    if (!pending.delete(now)) return;
    // A signal that came meanwhile is delivered in the next turn of the event loop, and lost without a listener.
    setImmediate(() => setImmediate(() => listen(pending.size > 0)));
    clearUp();
  };
  pending.add(now);
  listen(true);
  return now;
}

/** Runs `work`, and then `clearUp`: after its end, after an error, and on a request to stop. */
export async function clearingUp<Result>(clearUp: () => void, work: () => Promise<Result>): Promise<Result> {
  const now = clearUpLater(clearUp);
  try {
    return await work();
  } finally {
    now();
  }
}
