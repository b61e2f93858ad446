import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { LIMITS, mayUnpack } from '../../src/model/limits.ts';
import { folderWith } from '../support/folders.ts';
import { ROOT, runNode } from '../support/run.ts';
import { HOSTILE_FILES } from './hostile-files.ts';

const HEAP_MIB = 256;
/** Typed arrays lie outside the heap, so the whole process has a bound too. */
const PROCESS_MIB = 700;
const folder = folderWith();

beforeAll(() =>
  build({
    entryPoints: [join(ROOT, 'test/formats/read-hostile-file.ts')],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  }),
);

test.each(Object.keys(HOSTILE_FILES))('%s stays within the caps', async (name) => {
  const script = join(folder, 'read-hostile-file.mjs');
  const { code, stdout, stderr } = await runNode([`--max-old-space-size=${HEAP_MIB}`, script, name]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const { outcome, peakMiB } = JSON.parse(stdout);
  expect(outcome).toContain(HOSTILE_FILES[name][2]);
  expect(peakMiB).toBeLessThan(PROCESS_MIB);
});

test('no ratio excuses more than the limit on unpacked bytes', () => {
  const { unpackedBytes } = LIMITS;
  expect([mayUnpack(unpackedBytes, unpackedBytes), mayUnpack(unpackedBytes + 1, unpackedBytes)]).toEqual([true, false]);
});
