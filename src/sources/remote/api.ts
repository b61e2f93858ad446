import * as z from 'zod';
import { LIMITS } from '../../shared/limits.ts';
import { figure, sizeText } from '../../shared/wording.ts';
import type { Reply } from './exchange.ts';
import { type FindDone, request } from './request.ts';
import { type Service, setback, unreachable } from './service.ts';

const MOST_PAGES = 1000;
const ACCEPT = { accept: 'application/json' };
const NEXT_PAGE = /<[^<>?]*([^<>]*)>[^<]*;\s*rel="?next\b/i;

/** Hears of each page of one list, and refuses a list without an end. */
export function pageCounter(service: Service): (address: string) => void {
  const seen = new Set<string>();
  return (address) => {
    if (seen.has(address)) throw unreachable(service, 'the pages of its list run in a circle');
    if (seen.add(address).size <= MOST_PAGES) return;
    throw unreachable(service, `its list passes the limit of ${figure(MOST_PAGES)} pages`);
  };
}

export function getJson<Value>(service: Service, path: string, shape: z.ZodType<Value>): Promise<Value> {
  const call = { url: new URL(service.endpoint + path), headers: ACCEPT };
  return request(service, call, (reply) => valueIn(reply, shape, service));
}

export async function postJson(
  service: Service,
  path: string,
  fields: object,
  findDone?: FindDone<unknown>,
): Promise<void> {
  const headers = { ...ACCEPT, 'content-type': 'application/json' };
  const call = { url: new URL(service.endpoint + path), method: 'POST', headers, body: JSON.stringify(fields) };
  await request(service, call, (reply) => valueIn(reply, z.unknown(), service), findDone);
}

/** Each page of a list, asked for when the one before it is used up. */
export async function* pagesOf<Item>(
  service: Service,
  path: string,
  shape: z.ZodType<Item>,
): AsyncGenerator<Item[], undefined> {
  const countPage = pageCounter(service);
  const url = new URL(service.endpoint + path);
  for (;;) {
    countPage(url.href);
    const { items, next } = await request(service, { url, headers: ACCEPT }, async (reply) => ({
      items: await valueIn(reply, shape.array(), service),
      next: NEXT_PAGE.exec(reply.headers.get('link') ?? '')?.[1],
    }));
    yield items;
    if (next === undefined) return;
    // Only the link's query is taken, so that no reply can lead the list elsewhere.
    for (const [name, value] of new URLSearchParams(next)) url.searchParams.set(name, value);
  }
}

/** A list is never cut short in silence. */
export async function getList<Item>(service: Service, path: string, shape: z.ZodType<Item>): Promise<Item[]> {
  const pages: Item[][] = [];
  for await (const page of pagesOf(service, path, shape)) pages.push(page);
  return pages.flat();
}

export function shaped<Value>(service: Service, shape: z.ZodType<Value>, json: unknown): Value {
  const parsed = shape.safeParse(json);
  if (parsed.success) return parsed.data;
  throw unreachable(service, 'its reply is not what its API describes');
}

async function valueIn<Value>({ body }: Reply, shape: z.ZodType<Value>, service: Service): Promise<Value> {
  return shaped(service, shape, await jsonOf(service, body));
}

async function jsonOf(service: Service, body: AsyncIterable<Uint8Array>): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > LIMITS.documentBytes) {
      throw unreachable(service, `its reply passes the limit of ${sizeText(LIMITS.documentBytes)}`);
    }
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw setback(service, 'its reply is not JSON');
  }
}
