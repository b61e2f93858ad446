import { sha256Of } from '../../../src/report/verdict.ts';
import { tablesWith } from '../../plausibility/releases.ts';
import { listOf, TINY } from '../../support/audit.ts';

const withLock = (files, locked) => ({
  ...files,
  'benchlint.lock.json': JSON.stringify({
    version: 1,
    digest: '0'.repeat(64),
    sets: [],
    files: Object.entries(locked).map(([path, text]) => ({ path, bytes: text.length, sha256: sha256Of(text) })),
  }),
});
const RENUMBERED = {
  ...TINY,
  'entity_list.txt': listOf(['alien', 'brazil', 'casino', 'dune', 'crime', 'scifi']),
  'kg_final.txt': '0 0 5\n1 0 5\n2 0 4\n3 0 5\n3 1 0\n',
};
const MAPPING = { 'mappings/root.entities.idmap-v1.tsv': 'name\told_id\tnew_id\nscifi\t4\t5\ncrime\t5\t4\n' };
const linking = (links) => ({
  'd.inter': 'user_id:token\titem_id:token\nann\t1\nbob\t2\ncyd\t3\n',
  'd.kg': 'head_id:token\trelation_id:token\ttail_id:token\na\tby\tx\nb\tby\tx\nc\tby\ty\n',
  'd.link': `item_id:token\tentity_id:token\n${links}`,
});
const LINKED = linking('1\ta\n2\tb\n3\tc\n');
const withVectors = (width, first) =>
  tablesWith(
    [
      [0, 0],
      [1, 1],
    ],
    [0, 1],
    [first, first + 1].map((value) => Array(width).fill(value)),
  );
const since = (base, sound, faulty, violations) => ({
  sound: { files: sound, base },
  faulty: { files: faulty, base },
  violations,
});

const stationsOf = (count, heightOf = (id) => 7 * id) => ({
  'stations.csv': `station_id,height\n${Array.from({ length: count }, (_, id) => `${id},${heightOf(id)}\n`).join('')}`,
});

export const PROOFS = {
  'provenance/stable-values': {
    sound: { files: stationsOf(30, (id) => 7 * id + 0.5), base: stationsOf(30) },
    faulty: { files: stationsOf(30, (id) => (id < 2 ? '#VALUE!' : 7 * id)), base: stationsOf(30) },
    violations: 2,
  },
  'provenance/stable-rows': {
    sound: { files: stationsOf(28), base: stationsOf(30) },
    faulty: { files: stationsOf(10), base: stationsOf(30) },
    violations: 20,
  },
  'provenance/checksums': {
    sound: { files: withLock(TINY, TINY) },
    faulty: { files: withLock({ ...TINY, 'test.txt': '0 2\n', 'new.csv': 'a\n' }, TINY) },
    violations: 2,
  },
  'provenance/mappings': {
    sound: { files: { ...RENUMBERED, ...MAPPING } },
    faulty: { files: { ...TINY, ...MAPPING } },
    violations: 2,
  },
  'provenance/stable-ids': since(TINY, { ...RENUMBERED, ...MAPPING }, RENUMBERED, 2),
  'provenance/stable-facts': since(TINY, RENUMBERED, { ...RENUMBERED, 'kg_final.txt': TINY['kg_final.txt'] }, 4),
  'provenance/stable-pairing': since(LINKED, linking('3\tc\n1\ta\n2\tb\n'), linking('1\tb\n2\ta\n3\tc\n'), 2),
  'provenance/stable-test': since(
    TINY,
    { ...TINY, 'test.txt': '2 1\n1 3\n0 2\n' },
    { ...TINY, 'test.txt': '0 3\n1 3\n2 1\n' },
    2,
  ),
  'provenance/stable-width': since(withVectors(2, 1), withVectors(2, 5), withVectors(3, 1), 1),
  'provenance/no-large-loss': since(
    TINY,
    { ...TINY, 'train.txt': '0 0\n1 1 2\n2 3 0\n', 'test.txt': '0 1 2\n1 3\n2 1\n' },
    { ...TINY, 'train.txt': '0 0\n1 1\n2 3\n' },
    3,
  ),
};
