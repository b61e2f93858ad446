import { heldOutOf } from '../../model/release.ts';
import { matchedRows, RowIndex } from '../../model/row-index.ts';
import { shortPlace } from '../../model/row-origins.ts';
import { defineRule } from '../../model/rule.ts';
import { judged, tallyEdgeRows } from '../judgement.ts';

export const noReversedLeak = defineRule({
  id: 'splits/no-reversed-leak',
  severity: 'warning',
  docs: {
    title: 'no reversed leak',
    what: 'For no held-out triple does training link the same two entities the other way round.',
    counts: 'held-out triples whose reversed pair of entities is in training',
    why: 'A rule that only inverts relations answers such a triple, so the score measures little.',
    fix: 'Drop inverse relations, or hold out both directions of a pair together.',
    waive: 'If symmetric relations are part of the task.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) => {
      const { train } = set.splits;
      return train?.noun === 'triple'
        ? heldOutOf(set).map((split) => ({ set, name: split.label, needs: [train.part, split.part], train, split }))
        : [];
    }),
  check({ train, split }, data) {
    const [trained, heldOut] = [data.edges(train), data.edges(split)];
    const matches = new RowIndex([trained.columns[0]!, trained.columns[2]!]).match([
      heldOut.columns[2]!,
      heldOut.columns[0]!,
    ]);
    const found = tallyEdgeRows(data, heldOut, matchedRows(matches), (row) => {
      const match = matches[row]!;
      return `${data.quoteRow(heldOut, row)} is ${data.quoteRow(trained, match)} of ${shortPlace(trained.locate(match))} reversed.`;
    });
    const words = { fault: 'have the reversed pair in train', sound: 'lack a reversed pair in train' };
    return judged(found, heldOut.rows, `${split.label} triple`, words);
  },
});
