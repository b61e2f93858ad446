import { TINY } from '../../support/audit.ts';

const proof = (files, changes, violations) => ({
  sound: { files },
  faulty: { files: { ...files, ...changes } },
  violations,
});
const ITEMS = {
  'items.csv': 'id,n\n0,1\n1,2\n',
  'texts.csv': 'id,plot\n0,x\n1,y\n',
  's.json': JSON.stringify({ properties: { n: { type: 'integer', minimum: 0 } } }),
  'benchlint.yml': `tables:
    items: { path: items.csv, id: id, schema: s.json }
    texts: { path: texts.csv, id: id, text: plot, same-ids-as: items }`,
};
const SPLITS = { 'train.csv': 'user_id,item_id,rating\n1,1,5\n', 'test.csv': 'rating,item_id,user_id\n4,2,1\n' };

const cardFor = (split) =>
  `---\nconfigs:\n- config_name: default\n  data_files:\n  - { split: train, path: train.csv }\n  - { split: ${split}, path: test.csv }\n---\n`;

export const PROOFS = {
  'schema/descriptor': proof({ ...SPLITS, 'README.md': cardFor('test') }, { 'README.md': cardFor('test-hard') }, 1),
  'schema/well-formed': proof(TINY, { 'test.txt': '0 2\n1 x3\n2 1\n' }, 1),
  'schema/rows': proof(ITEMS, { 'items.csv': 'id,n\n0,-1\n1,x\n' }, 2),
  'schema/same-columns': proof(SPLITS, { 'test.csv': 'user_id,item_id,Rating\n1,2,4\n' }, 2),
  // The shares are 66.7 and 33.3, so that 68 is within two points and 69 is not.
  'schema/expected-counts': proof(
    { ...TINY, 'benchlint.yml': 'expect: { split: [68, 32] }' },
    { 'benchlint.yml': 'expect: { split: [69, 31] }' },
    2,
  ),
  'schema/covers-items': proof(ITEMS, { 'texts.csv': 'id,plot\n0,x\n' }, 1),
};
