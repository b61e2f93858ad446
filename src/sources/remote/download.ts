import { printable, sizeText } from '../../shared/wording.ts';
import { SourceFailure } from '../failure.ts';
import type { Append, Content, ContentCache } from './cache.ts';
import { type Reply, replyTo } from './exchange.ts';
import { MOST_ATTEMPTS, SIGN_OF_LIFE_BYTES, type Watchdog } from './patience.ts';
import { withRetries } from './request.ts';
import { type Service, Setback } from './service.ts';

const NOTICE_EVERY_MS = 2000;
const HEADERS = { accept: 'application/octet-stream', 'accept-encoding': 'identity' };

export interface PublishedFile extends Content {
  path: string;
  url: URL;
}

/** The location of a verified copy, downloaded unless the cache has one. */
export async function localCopy(service: Service, cache: ContentCache, file: PublishedFile): Promise<string> {
  let location = await cache.find(file);
  for (let attempt = 1; location === undefined && attempt <= MOST_ATTEMPTS; attempt++)
    location = await cache.store(file, (append) => download(service, file, append));
  if (location !== undefined) return location;
  const promise = file.sha256 || file.blob ? 'checksum' : 'size';
  throw new SourceFailure(
    'corrupt',
    `the download doesn't match the ${promise} that ${service.name} lists.`,
    'Try again. If it lasts, upload the file again.',
    { path: printable(file.path) },
  );
}

/** Where in the file a reply starts. A host that knows no ranges sends it all again. */
function startOf({ headers }: Reply): number {
  return Number(/^bytes (\d+)-/.exec(headers.get('content-range') ?? '')?.[1] ?? 0);
}

/** Takes a file over as many connections as it needs, each from where the last one broke. */
async function download(service: Service, file: PublishedFile, append: Append): Promise<void> {
  let [received, nextNotice] = [0, 0];

  /** False where the connection broke after some gain, which earns a fresh count of attempts. */
  async function goOn(watchdog: Watchdog): Promise<boolean> {
    const before = received;
    const headers = before === 0 ? HEADERS : { ...HEADERS, range: `bytes=${before}-` };
    try {
      await take(await replyTo(service, { url: file.url, headers }, watchdog));
      return true;
    } catch (error) {
      // A host that trickles and then stalls would never be given up on.
      const leastGain = watchdog.signal.aborted ? SIGN_OF_LIFE_BYTES : 1;
      if (!(error instanceof Setback) || received - before < leastGain) throw error;
      return received === file.bytes;
    }
  }

  async function take(reply: Reply): Promise<void> {
    let position = startOf(reply);
    for await (const chunk of reply.body) {
      const fresh = chunk.subarray(Math.max(0, received - position));
      position += chunk.length;
      await append(fresh);
      received += fresh.length;
      // The checksum will refuse it, however much more there is.
      if (received > file.bytes) return;
      tellProgress();
    }
  }

  function tellProgress(): void {
    if (Date.now() < nextNotice) return;
    nextNotice = Date.now() + NOTICE_EVERY_MS;
    const { path, bytes } = file;
    service.progress?.(`Downloading ${printable(path)}: ${sizeText(received)} of ${sizeText(bytes)}`);
  }

  let hasEnded = false;
  while (!hasEnded) hasEnded = await withRetries(service, goOn);
}
