import * as z from 'zod';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);

export const lockSchema = z.object({
  version: z.literal(1),
  dataFiles: z
    .int()
    .positive()
    .default(1)
    .describe(
      'Which files count as data: 1 for a fixed list of extensions, 2 for any that a check of 1.1 reads too, 3 for any that a check reads.',
    ),
  upstream: z.string().optional(),
  script: z.string().optional(),
  digest: sha256,
  sets: z.array(
    z.object({
      name: z.string(),
      layout: z.string(),
      counts: z.record(z.string(), z.number()),
      numberings: z.record(z.string(), sha256),
    }),
  ),
  files: z.array(z.object({ path: z.string(), bytes: z.int().nonnegative(), sha256 })),
});

export type Lock = z.output<typeof lockSchema>;

export function parseLock(text: string, path: string): Lock {
  const remedy = 'Restore it, or write it again with `benchlint lock`.';
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const conflict = text.split('\n').findIndex((line) => line.startsWith('<<<<<<<'));
    if (conflict >= 0) throw new Problem('The lockfile holds a merge conflict.', remedy, { path, line: conflict + 1 });
    throw new Problem('The lockfile is not valid JSON.', remedy, { path });
  }
  const result = lockSchema.safeParse(value);
  if (result.success) return result.data;
  const { version } = Object(value) as { version?: unknown };
  if (typeof version === 'number' && version > 1) {
    throw new Problem(
      `The lockfile has version ${version}, and this benchlint reads version 1.`,
      'Upgrade benchlint.',
      { path },
    );
  }
  throw new Problem(`The lockfile is damaged at ${quoted(result.error.issues[0]!.path.join('.'))}.`, remedy, { path });
}

export function lockText(lock: Lock): string {
  return `${JSON.stringify(lock, null, 2)}\n`;
}
