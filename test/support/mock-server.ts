import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';

const running = [];
afterAll(() => Promise.all(running.map((server) => server.stop())));

/**
 * A server on loopback, stopped when the test file ends.
 * `handle` gets `{ method, url, path, query, headers, body, bytes }` and returns a reply: `{ status, headers, json | body }`.
 * A reply may add `cutAfter` or `stallAfter`, the bytes to send before the connection breaks or goes silent.
 */
export async function startServer(handle) {
  const overrides = [];
  const server = createServer(async (incoming, response) => {
    const request = await requestOf(incoming, mock.url);
    mock.requests.push(request);
    const override = overrides.find(
      ({ pattern, times }) => times > 0 && pattern.test(`${request.method} ${request.path}`),
    );
    if (override) override.times--;
    const usual = async () => (await handle(request)) ?? { status: 404, json: { message: 'Not Found' } };
    const reply = override?.reply ?? usual;
    send(response, typeof reply === 'function' ? await reply(usual, request) : reply);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const mock = {
    url: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    /**
     * Answers the next `times` requests whose `METHOD /path` matches with `reply`, and returns a way to stop early.
     * A function as `reply` gets `usual`, which does the normal work and gives the normal reply.
     */
    override(pattern, reply, times = 1) {
      const override = { pattern, reply, times };
      overrides.push(override);
      return () => (override.times = 0);
    },
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  running.push(mock);
  return mock;
}

async function requestOf(incoming, origin) {
  const url = new URL(origin + incoming.url);
  const bytes = await buffer(incoming);
  const text = bytes.toString();
  const { method, headers } = incoming;
  const body = text && /json/.test(headers['content-type']) ? JSON.parse(text) : text;
  return { method, url, path: url.pathname, query: Object.fromEntries(url.searchParams), headers, body, bytes };
}

function send(response, { status = 200, headers = {}, json, body = '', cutAfter, stallAfter }) {
  const bytes = Buffer.from(json === undefined ? body : JSON.stringify(json));
  const type = json === undefined ? 'application/octet-stream' : 'application/json; charset=utf-8';
  response.writeHead(status, { 'content-type': type, 'content-length': bytes.length, ...headers });
  if (cutAfter !== undefined) response.write(bytes.subarray(0, cutAfter), () => response.destroy());
  else if (stallAfter !== undefined) response.write(bytes.subarray(0, stallAfter));
  else response.end(bytes);
}

/** A file's bytes, or those from the start of the range that is asked for. */
export function contentFrom(content, { headers }) {
  const start = /^bytes=(\d+)-$/.exec(headers.range ?? '')?.[1];
  if (start === undefined) return { body: content };
  const range = `bytes ${start}-${content.length - 1}/${content.length}`;
  return { status: 206, headers: { 'content-range': range }, body: content.subarray(Number(start)) };
}

/** One page of `items`, with a Link header that leads to the next. */
export function pageOf(items, { url, query }, mostPerPage = 100) {
  const size = Math.min(Number(query.per_page ?? 30), mostPerPage);
  const page = Number(query.page ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { headers, json: items.slice((page - 1) * size, page * size) };
}
