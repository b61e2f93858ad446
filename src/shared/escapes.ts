// An error thrown in a stream's or a timer's callback reaches no `catch`, and would end the process without a report.

let interrupt: ((error: unknown) => void) | undefined;
let hasEscaped = false;

/** Like `work`, but it also fails with an error that escapes meanwhile, or when nothing is left that could end it. */
export function interruptible<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    interrupt = reject;
    work.then(resolve, reject);
  }).finally(() => {
    interrupt = undefined;
  });
}

/** For an entry point. `giveUp` gets an error that escapes while no interruptible work runs, and must end the process. */
export function catchEscapes(giveUp: (error: unknown) => void): void {
  process.on('uncaughtException', (error) => {
    // Interrupted work may go on failing while its report is being written.
    if (interrupt) interrupt(error);
    else if (!hasEscaped) giveUp(error);
    hasEscaped = true;
  });
  process.on('beforeExit', () => interrupt?.(new Error('it waited for something that never came')));
}
