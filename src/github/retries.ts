// Octokit neither times out nor tries again. Its plugins for that send a failed POST again unasked and miss some rate
// limits, so its requests get the patience that downloads have.
import * as z from 'zod';
import { brokenConnection, failureOf } from '../sources/remote/exchange.ts';
import { rateLimitWait } from '../sources/remote/patience.ts';
import { type FindDone, withRetries } from '../sources/remote/request.ts';
import { type Service, setback } from '../sources/remote/service.ts';
import type { Octokit } from './client.ts';

const Refused = z.object({
  response: z.object({
    status: z.number(),
    headers: z.record(z.string(), z.string()),
    data: z.object({ message: z.string() }).catch({ message: '' }),
  }),
});
const QueryErrors = z.object({
  errors: z.array(z.object({ type: z.string().optional(), message: z.string() })).min(1),
});

/** Octokit hands over a body that broke off, or that is no JSON, as text or bytes. An empty one would pass for an empty list. */
function isJson(data: unknown): boolean {
  return Array.isArray(data) || Object.prototype.toString.call(data) === '[object Object]';
}

/** GraphQL refuses with the status 200. */
function refuseQueryErrors(service: Service, data: unknown, headers: Headers): void {
  const [error] = QueryErrors.safeParse(data).data?.errors ?? [];
  if (!error) return;
  if (error.type?.startsWith('RATE_LIMIT')) throw setback(service, 'the rate limit is used up', rateLimitWait(headers));
  throw failureOf(service, { status: error.type === 'FORBIDDEN' ? 403 : 500, headers }, error.message);
}

/** A call that creates something must give `request: { findDone }`, or a 502 could make it create twice. */
export function addRetries(octokit: Octokit, service: Service): void {
  const home = new URL(service.endpoint).origin;
  octokit.hook.wrap('request', (send, options) => {
    // The address of a next page comes from a reply, and must not lead the token elsewhere.
    options.url = options.url.replace(/^[^/]*\/\/[^/]*/, home);
    const findDone: FindDone<object> | undefined = options.request.findDone;
    return withRetries(
      service,
      async (watchdog) => {
        options.request = { ...options.request, signal: watchdog.signal };
        const response = await Promise.resolve(send(options)).catch((error) => {
          const refused = Refused.safeParse(error).data?.response;
          if (!refused) throw brokenConnection(service, error.cause ?? error, watchdog);
          throw failureOf(service, { ...refused, headers: new Headers(refused.headers) }, refused.data.message);
        });
        if (!isJson(response.data)) throw setback(service, 'its reply is not JSON');
        refuseQueryErrors(service, response.data, new Headers(response.headers as Record<string, string>));
        return response;
      },
      async () => {
        const data = await findDone?.();
        return data && { status: 200, url: options.url, headers: {}, data };
      },
    );
  });
}
