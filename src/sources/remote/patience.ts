import { numberFrom } from './service.ts';

export const MOST_ATTEMPTS = 5;
/** A rate limit that names no time asks for a minute: this many first pauses. */
const PAUSES_FOR_RATE_LIMIT = 120;
export const SIGN_OF_LIFE_BYTES = 16 * 1024;

export type HeaderList = Pick<Headers, 'get' | 'has'>;

export function pauseAfter(attempt: number): number {
  return numberFrom('BENCHLINT_RETRY_MS', 'milliseconds', 500) * 2 ** (attempt - 1);
}

/** How long a reply asks us to wait, where it says. */
export function requestedWait(headers: HeaderList): number | undefined {
  const text = headers.get('retry-after') ?? '';
  const wait = /^\d+(\.\d+)?$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(wait) ? undefined : wait;
}

export function rateLimitWait(headers: HeaderList): number {
  const hubSeconds = /\bt=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1];
  const githubReset = headers.get('x-ratelimit-remaining') === '0' ? headers.get('x-ratelimit-reset') : null;
  const waits = [Number(hubSeconds) * 1000, Number(githubReset ?? undefined) * 1000 - Date.now()];
  return requestedWait(headers) ?? waits.find(Number.isFinite) ?? pauseAfter(1) * PAUSES_FOR_RATE_LIMIT;
}

/** Aborts a transfer that stalls or only trickles. A large one may take as long as it needs. */
export class Watchdog {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #timer = setTimeout(
    () => this.#controller.abort(),
    numberFrom('BENCHLINT_TIMEOUT_MS', 'milliseconds', 30_000),
  );
  #bytes = 0;

  heard(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes < SIGN_OF_LIFE_BYTES) return;
    this.#bytes = 0;
    this.#timer.refresh();
  }

  /** Also drops whatever is left of the reply. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#controller.abort();
  }
}
