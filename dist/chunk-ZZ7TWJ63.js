import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  array,
  int,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-E7LYREJL.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  quoted
} from "./chunk-OLVTG7TK.js";

// src/config/lockfile.ts
var sha256 = string().regex(/^[0-9a-f]{64}$/);
var lockSchema = object({
  version: literal(1),
  upstream: string().optional(),
  script: string().optional(),
  digest: sha256,
  sets: array(
    object({
      name: string(),
      layout: string(),
      counts: record(string(), number()),
      numberings: record(string(), sha256)
    })
  ),
  files: array(object({ path: string(), bytes: int().nonnegative(), sha256 }))
});
function parseLock(text, path) {
  const remedy = "Restore it, or write it again with `benchlint lock`.";
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    const conflict = text.split("\n").findIndex((line) => line.startsWith("<<<<<<<"));
    if (conflict >= 0) throw new Problem("The lockfile holds a merge conflict.", remedy, { path, line: conflict + 1 });
    throw new Problem("The lockfile is not valid JSON.", remedy, { path });
  }
  const result = lockSchema.safeParse(value);
  if (result.success) return result.data;
  const { version } = Object(value);
  if (typeof version === "number" && version > 1) {
    throw new Problem(
      `The lockfile has version ${version}, and this benchlint reads version 1.`,
      "Upgrade benchlint.",
      { path }
    );
  }
  throw new Problem(`The lockfile is damaged at ${quoted(result.error.issues[0].path.join("."))}.`, remedy, { path });
}
function lockText(lock) {
  return `${JSON.stringify(lock, null, 2)}
`;
}

export {
  lockSchema,
  parseLock,
  lockText
};
