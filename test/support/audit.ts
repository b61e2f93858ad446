import { auditSource } from '../../src/engine/audit.ts';
import { sourceOf } from '../../src/sources/entries.ts';

export const CATALOGUE = /^(keys|splits|encodings|identity)\//;

/** A source over files in memory. A file that is `undefined` is left out, and `reads` lists each read. */
export function memorySource(files, label = 'data') {
  const reads = [];
  const entries = Object.entries(files)
    .filter(([, content]) => content !== undefined)
    .map(([path, content]) => {
      const bytes = Buffer.from(content);
      async function* read() {
        reads.push(path);
        yield bytes;
      }
      return { file: { path, bytes: bytes.length }, read };
    });
  return Object.assign(sourceOf(entries, { label }), { reads });
}

/** Audits files in memory. `base` is files too. */
export function auditFiles(files, { base, ...options } = {}) {
  return auditSource(memorySource(files), { ...options, base: base && memorySource(base, 'base') });
}

/** The one check of a rule that fits; it is an error if none or several do. */
export function checkOf({ checks }, rule, subject, set) {
  const fitting = checks.filter(
    (one) => one.rule === rule && (subject ?? one.subject) === one.subject && (set ?? one.set) === one.set,
  );
  if (fitting.length !== 1) throw new Error(`${fitting.length} checks fit ${[rule, subject, set].join(' ')}`);
  return fitting[0];
}

/** Each failed check as `rule set subject violations`. */
export function failuresOf({ checks }, family = /./) {
  return checks
    .filter(({ status, rule }) => status === 'failed' && family.test(rule))
    .map(({ rule, set, subject, violations }) => `${rule} ${set} ${subject} ${violations}`);
}

export function listOf(names, header = 'org_id remap_id\n') {
  return header + names.map((name, id) => `${name} ${id}\n`).join('');
}

export function within(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** A sound kgat release that is small enough to read. */
export const TINY = {
  'user_list.txt': listOf(['ann', 'bob', 'cyd']),
  'item_list.txt': listOf(['alien', 'brazil', 'casino', 'dune']),
  'entity_list.txt': listOf(['alien', 'brazil', 'casino', 'dune', 'scifi', 'crime']),
  'relation_list.txt': listOf(['genre', 'inspired']),
  'kg_final.txt': '0 0 4\n1 0 4\n2 0 5\n3 0 4\n3 1 0\n',
  'train.txt': '0 0 1\n1 1 2\n2 3 0\n',
  'test.txt': '0 2\n1 3\n2 1\n',
};

/** The same facts as TINY, with the entities in another order. */
export const TINY_MISALIGNED = {
  ...TINY,
  'entity_list.txt': listOf(['scifi', 'brazil', 'alien', 'crime', 'dune', 'casino']),
  'kg_final.txt': '2 0 0\n1 0 0\n5 0 3\n4 0 0\n4 1 2\n',
};
