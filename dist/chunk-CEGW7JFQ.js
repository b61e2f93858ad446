import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/formats/tables/records.ts
function looseName(name) {
  return name.toLowerCase().replace(/[\s_-]+/g, "");
}
function findColumn(names, wanted) {
  const exact = names.indexOf(wanted);
  return exact >= 0 ? exact : names.findIndex((name) => looseName(name) === looseName(wanted));
}
function isIndexColumn(name) {
  return /^(|Unnamed: \d+|__index_level_\d+__)$/i.test(name);
}

export {
  looseName,
  findColumn,
  isIndexColumn
};
