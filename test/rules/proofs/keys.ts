import { pickleOf } from '../../../scripts/generator/index.ts';
import { listOf, TINY } from '../../support/audit.ts';

const proof = (changes, violations, files = TINY) => ({
  sound: { files },
  faulty: { files: { ...files, ...changes } },
  violations,
});
const USERS = TINY['user_list.txt'];
const matrix = (shape, pair) => pickleOf({ shape, pairs: [pair] });
const MATRICES = { 'train_mat.pkl': matrix([2, 3], [0, 0]), 'test_mat.pkl': matrix([2, 3], [1, 2]) };

const collection = (indicator) => ({
  files: {
    'M_A.txt': '1, 2\n2, 1\n3, 4\n4, 3\n',
    'M_graph_indicator.txt': `${indicator.join('\n')}\n`,
    'M_graph_labels.txt': '1\n-1\n',
  },
});

export const PROOFS = {
  'keys/all-used': { sound: collection([1, 1, 2, 2]), faulty: collection([2, 2, 2, 2]), violations: 1 },
  'keys/within-graph': { sound: collection([1, 1, 2, 2]), faulty: collection([1, 2, 2, 2]), violations: 2 },
  'keys/unique-ids': proof({ 'user_list.txt': `${USERS}dee 0\n` }, 1),
  'keys/contiguous-ids': proof({ 'user_list.txt': `${USERS}dee 7\n` }, 1),
  'keys/unique-names': proof({ 'user_list.txt': listOf(['ann', 'ann', 'ann']) }, 2),
  'keys/non-blank-names': proof({ 'user_list.txt': listOf(['ann', '', 'cyd']) }, 1),
  'keys/unique-rows': proof({ 'test.txt': '0 2 2 2\n1 3\n2 1\n' }, 2),
  // One past the last row and the last column.
  'keys/in-range': proof({ 'test_mat.pkl': matrix([3, 4], [2, 3]) }, 2, MATRICES),
  'keys/item-is-legal-entity': proof({ 'item_list.txt': `${TINY['item_list.txt']}eraserhead 6\n` }, 1),
  'keys/matrix-shape': proof({ 'test_mat.pkl': matrix([2, 4], [1, 2]) }, 1, MATRICES),
};
