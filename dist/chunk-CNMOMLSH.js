import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/formats/spool.ts
import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
async function spool(chunks) {
  const folder = await mkdtemp(join(tmpdir(), "benchlint-"));
  const remove = () => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  const file = join(folder, "data");
  let bytes = 0;
  try {
    const handle = await open(file, "w");
    try {
      for await (const chunk of chunks) {
        await handle.writeFile(chunk);
        bytes += chunk.length;
      }
    } finally {
      await handle.close();
    }
  } catch (error) {
    await remove();
    throw error;
  }
  return { file, bytes, remove };
}

export {
  spool
};
