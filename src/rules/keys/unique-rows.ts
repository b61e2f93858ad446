import { BLANK } from '../../columns/codebook.ts';
import { quoted } from '../../shared/wording.ts';
import { judged, promised, tallyEdgeRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';

const BY_HAND = 'Remove the repeats.';

export const uniqueRows = defineRule({
  id: 'keys/unique-rows',
  severity: 'warning',
  droppable: { byHand: BY_HAND },
  docs: {
    what: 'No pair, triple or key occurs twice in one split, graph or table. It is an error where a descriptor states the key.',
    counts: 'pairs or triples that repeat an earlier one',
    why: 'A repeat is sampled twice in training, inflates the stated counts, and changes recall when it is held out.',
    fix: `${BY_HAND} \`benchlint fix --drop keys/unique-rows\` keeps the first row of each.`,
    waive: 'If a repeat is meant, as when a user buys the same item twice.',
  },
  subjects: (release) => promised(release, 'key').map((key) => ({ ...key, name: key.promise.edges.label })),
  check({ promise: { edges, mayBeBlank, witness } }, data) {
    const rows = data.edges(edges);
    const isFilled = (row: number): boolean => rows.columns.every((column) => column[row] !== BLANK);
    const hasValue = (row: number): boolean => rows.columns.some((column) => column[row] !== BLANK);
    // As in SQL, a stated key with a blank equals no other. Whole rows with the same gaps are still copies.
    const areGapsEqual = mayBeBlank && witness.by === 'inferred';
    const repeats = mayBeBlank ? rows.repeats.filter(areGapsEqual ? hasValue : isFilled) : rows.repeats;
    const formerlyFound = areGapsEqual ? tallyEdgeRows(data, rows, repeats.filter(isFilled), () => '') : undefined;
    const originals = edges.noun === 'file' ? rows.index.match(rows.columns) : undefined;
    const found = tallyEdgeRows(data, rows, repeats, (row) =>
      originals
        ? `It is a copy of ${quoted(rows.locate(originals[row]!).path)}.`
        : `${data.quoteRow(rows, row)} is a repeat.`,
    );
    const judgement = judged(found, rows.rows, edges.noun, {
      fault: (some, verb) => `${some} ${verb('repeats', 'repeat')} an earlier one.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} distinct.`,
    });
    return {
      ...judgement,
      formerlyFound,
      isCertain: witness.by === 'descriptor',
      surplus: () => ({ edges, rows: repeats }),
    };
  },
});
