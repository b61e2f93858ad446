import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/formats/schema/causes.ts
var MOST_CAUSES = 1e3;
function countCause(causes, cause, rows = 1) {
  const key = causes.has(cause) || causes.size < MOST_CAUSES ? cause : "other causes";
  causes.set(key, (causes.get(key) ?? 0) + rows);
}

export {
  countCause
};
