import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import tar from 'tar-stream';

const UNIX_TYPES = { symlink: 0o12, fifo: 0o01 };

/** `members` maps a path to its content, or to `{ type, linkname }`. */
export function zipOf(members, level = 6) {
  const entries = Object.entries(members).map(([path, member]) => {
    const special = member.type && { os: 3, attrs: (UNIX_TYPES[member.type] << 28) >>> 0 };
    return [path, [new Uint8Array(Buffer.from(special ? (member.linkname ?? '') : member)), { level, ...special }]];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** Takes what `zipOf` takes, or a list of pairs, which may repeat a path. */
export async function tarOf(members) {
  const pack = tar.pack();
  for (const [name, member] of Array.isArray(members) ? members : Object.entries(members)) {
    if (member.type) pack.entry({ name, ...member }, '');
    else pack.entry({ name }, member);
  }
  pack.finalize();
  return buffer(pack);
}

export const tarGzOf = async (members) => gzipSync(await tarOf(members));
