import { setTimeout as sleep } from 'node:timers/promises';
import { counted } from '../../shared/wording.ts';
import { SourceFailure } from '../failure.ts';
import { type Call, type Reply, replyTo } from './exchange.ts';
import { MOST_ATTEMPTS, pauseAfter, Watchdog } from './patience.ts';
import { type Service, Setback } from './service.ts';

/** The Hub counts requests in windows of five minutes. */
const LONGEST_WAIT_MS = 10 * 60_000;

/** For a write that must not happen twice: its result, if an attempt that seemed to fail was carried out. */
export type FindDone<Result> = () => Promise<Result | undefined>;

/** The service asks for a wait that is not sat out. */
export class LongWait extends SourceFailure {}

/** Runs `work`, and again after each setback, for as long as a build can wait. */
export async function withRetries<Result>(
  service: Service,
  work: (watchdog: Watchdog) => Promise<Result>,
  findDone?: FindDone<Result>,
): Promise<Result> {
  let waitedMs = 0;
  for (let attempt = 1; ; attempt++) {
    const watchdog = new Watchdog();
    let pauseMs: number;
    try {
      return await work(watchdog);
    } catch (error) {
      if (!(error instanceof Setback)) throw error;
      if (attempt === MOST_ATTEMPTS) throw error.waitMs ? tooLong(service, error, error.waitMs) : error;
      pauseMs = Math.max(error.waitMs ?? 0, pauseAfter(attempt));
      waitedMs += pauseMs;
      if (waitedMs > (service.longestWaitMs ?? LONGEST_WAIT_MS)) throw tooLong(service, error, pauseMs);
      service.progress?.(`${error.message} Trying again in ${counted(Math.ceil(pauseMs / 1000), 'second')}`);
    } finally {
      watchdog.stop();
    }
    await sleep(pauseMs);
    const done = await findDone?.();
    if (done !== undefined) return done;
  }
}

/** Makes the call and hands the reply to `consume`. Both start over after a setback. */
export function request<Result>(
  service: Service,
  call: Call,
  consume: (reply: Reply) => Promise<Result>,
  findDone?: FindDone<Result>,
): Promise<Result> {
  return withRetries(service, async (watchdog) => consume(await replyTo(service, call, watchdog)), findDone);
}

function tooLong({ token }: Service, { message }: Setback, waitMs: number): LongWait {
  const cause = `${message} It asks for a wait of ${counted(Math.ceil(waitMs / 60_000), 'minute')}.`;
  const remedy = token ? 'Try again then.' : 'Try again then, or give a token, which has a higher limit.';
  return new LongWait('unreachable', cause, remedy);
}
