// One attempt at a request: through the proxy, along the redirects, and to a reply or a named failure.
import type { Dispatcher, Response } from 'undici';
import { systemCodeOf } from '../../shared/disk.ts';
import { Problem } from '../../shared/problem.ts';
import type { SourceFailure } from '../failure.ts';
import { type HeaderList, rateLimitWait, requestedWait, type Watchdog } from './patience.ts';
import { type Service, type Setback, setback, unreachable } from './service.ts';

const MOST_REDIRECTS = 10;
const SUCCESSES = new Set([200, 201, 206]);
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface Call {
  url: URL;
  headers: Record<string, string>;
  method?: string;
  body?: string;
}

export interface Reply {
  headers: HeaderList;
  body: AsyncIterable<Uint8Array>;
}

let dispatcher: Dispatcher | undefined;

/** Runners and curl take a proxy without a scheme. */
function proxyIn(variable: string): string {
  const text = process.env[variable.toLowerCase()] || process.env[variable] || '';
  const address = text === '' || text.includes('://') ? text : `http://${text}`;
  if (address === '' || URL.canParse(address)) return address;
  throw new Problem(`${variable} is not the address of a proxy.`, 'Set it like http://HOST:PORT, or unset it.');
}

export async function replyTo(service: Service, call: Call, watchdog: Watchdog): Promise<Reply> {
  const { EnvHttpProxyAgent, fetch } = await import('./undici.ts');
  dispatcher ??= new EnvHttpProxyAgent({ httpProxy: proxyIn('HTTP_PROXY'), httpsProxy: proxyIn('HTTPS_PROXY') });
  const init = {
    method: call.method,
    body: call.body,
    redirect: 'manual',
    signal: watchdog.signal,
    dispatcher,
  } as const;
  const home = new URL(service.endpoint).origin;
  let { url } = call;
  let atHome = true;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    // Once another origin has chosen the address, the token stays behind, even on a way back.
    atHome &&= url.origin === home;
    const headers: Record<string, string> = { 'user-agent': 'benchlint', ...call.headers };
    if (atHome && service.token) headers.authorization = `Bearer ${service.token}`;
    const response = await fetch(url, { ...init, headers }).catch((error) => {
      throw brokenConnection(service, error, watchdog);
    });
    const body = watchedBody(service, response, watchdog);
    if (SUCCESSES.has(response.status)) return { headers: response.headers, body };
    if (!REDIRECTS.has(response.status)) throw failureOf(service, response, await messageIn(body), atHome);
    await response.body?.cancel().catch(() => undefined);
    url = redirected(service, url, response.headers.get('location'));
  }
  throw unreachable(service, `it redirects more than ${MOST_REDIRECTS} times`);
}

function redirected(service: Service, from: URL, target: string | null): URL {
  const url = target !== null && URL.canParse(target, from.href) ? new URL(target, from) : undefined;
  if (url && (url.protocol === 'https:' || url.protocol === from.protocol)) return url;
  throw unreachable(service, 'it points to an address that is malformed or not secure');
}

async function* watchedBody(service: Service, response: Response, watchdog: Watchdog): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of response.body ?? []) {
      watchdog.heard(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw brokenConnection(service, error, watchdog);
  }
}

export function brokenConnection(service: Service, error: unknown, watchdog: Watchdog): Setback {
  if (watchdog.signal.aborted) return setback(service, 'it timed out');
  const code = systemCodeOf((error as Error).cause);
  return setback(service, code ? `the connection failed (${code})` : 'the connection failed');
}

/** The start of GitHub's `message` or the Hub's `error`, in a refusal. */
async function messageIn(body: AsyncIterable<Uint8Array>): Promise<string> {
  for await (const chunk of body)
    return /"(?:message|error)":\s*"([^"]{1,200})/.exec(Buffer.from(chunk).toString())?.[1] ?? '';
  return '';
}

/** What a refusal means, and whether another attempt may fare better. */
export function failureOf(
  service: Service,
  { status, headers }: { status: number; headers: HeaderList },
  message: string,
  atHome = true,
): SourceFailure {
  // GitHub's secondary limit may show only in the message.
  const limited =
    headers.has('retry-after') || headers.get('x-ratelimit-remaining') === '0' || /rate limit/i.test(message);
  if (status === 429 || (status === 403 && limited))
    return setback(service, 'the rate limit is used up', rateLimitWait(headers));
  // A storage host's refusal says nothing about the dataset. Its signature may just have run out.
  if (!atHome) return setback(service, `a host that it points to answers ${status}`);
  if (status >= 500 || status === 408) return setback(service, `it answers ${status}`, requestedWait(headers));
  const refusal = { status, code: headers.get('x-error-code'), message };
  return service.explain(refusal) ?? unreachable(service, `it answers ${status}`);
}
