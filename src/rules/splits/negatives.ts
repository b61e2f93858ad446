import { CodeIndex } from '../../columns/code-index.ts';
import { NONE } from '../../columns/codebook.ts';
import { boundsOf, gather, gatherOr, rowsWhere } from '../../columns/int-column.ts';
import { matchedRows, RowIndex } from '../../columns/row-index.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import type { Data } from '../../model/data.ts';
import { hasRoles, pathOf } from '../../model/declarations.ts';
import { splitsOf, trainingOf } from '../../model/file-set.ts';
import type { Negatives, Split } from '../../model/promises.ts';
import { counted } from '../../shared/wording.ts';
import { judged, promised, tallyEdgeRows } from '../judgement.ts';
import { defineRule, type Judgement, type Outcome, type Subject } from '../rule.ts';

const CANDIDATES = { share: 0.9, fewest: 20 };

interface NegativesSubject extends Subject {
  promise: Negatives;
  /** The splits that must not have them. */
  against: readonly Split[];
  judge(subject: NegativesSubject, data: Data): Outcome;
}

/** Each negative's user, and its own positive where a line has one. A bare line has those of the split's row. */
function drawnFor({ negatives, split }: Negatives, data: Data): { users: Int32Array; positives?: Int32Array } {
  const rows = data.edges(negatives);
  const named = (name: string): Int32Array | undefined =>
    rows.columns[negatives.columns.findIndex((column) => column.name === name)];
  if (hasRoles(negatives, 'user')) return { users: rows.by('user')[0], positives: named('positive') };
  const own = data.edges(split);
  const lines = named('line')!.map((line) => (line < own.rows ? line : -1));
  const [users, positives] = own.by('user', 'item').map((column) => gatherOr(column, lines, NONE));
  return { users: users!, positives };
}

/** A file that holds nearly every positive lists candidates to rank, and does so by design. */
function asCandidates(judgement: Judgement, held: number, positives: number): Judgement {
  if (positives < CANDIDATES.fewest || held < CANDIDATES.share * positives) return judgement;
  return {
    ...judgement,
    onlyWarning: true,
    nextStep: 'If the rows are candidates to rank, with the positives among them, waive this.',
  };
}

/** Bare lines go with the split's rows by position, which says nothing once their numbers differ. */
function linesOutOfStep({ negatives, split }: Negatives, data: Data): Judgement | undefined {
  if (hasRoles(negatives, 'user')) return undefined;
  const [lines, rows] = [boundsOf(data.content(negatives.part).columns.get('line')!)[1] + 1, data.edges(split).rows];
  if (lines === rows) return undefined;
  const found = data.tally();
  const message = `It has ${counted(lines, 'line')} of negatives, and ${split.label} has ${counted(rows, 'row')}. So they can't be matched.`;
  found.addMany(Math.abs(lines - rows), 'lines');
  found.show({ path: pathOf(negatives) }, message);
  return {
    examined: Math.max(lines, rows),
    found,
    message,
    onlyWarning: true,
    nextStep: 'Write a line for each row of the split, or start each line with its user.',
  };
}

function checkOwnPositives({ promise }: NegativesSubject, data: Data): Judgement {
  const rows = data.edges(promise.negatives);
  const [items] = rows.by('item');
  const outOfStep = linesOutOfStep(promise, data);
  if (outOfStep) return outOfStep;
  const { users, positives } = drawnFor(promise, data);
  const hits = positives
    ? rowsWhere(rows.rows, (row) => items[row] === positives[row])
    : matchedRows(RowIndex.of(data.edges(promise.split).by('user', 'item')).match([users, items]));
  const lists = data.content(promise.negatives.part).columns.get('line');
  const firstHits = lists ? gather(hits, new CodeIndex(gather(lists, hits)).firstRows()) : hits;
  const examined = lists ? new CodeIndex(lists).distinct : rows.rows;
  const found = tallyEdgeRows(
    data,
    rows,
    firstHits,
    (row) => `Item ${data.idText(items[row]!)} is a positive of user ${data.idText(users[row]!)}, and a negative too.`,
  );
  const judgement = judged(found, examined, 'row', {
    fault: (some, verb) => `${some} of negatives ${verb('holds its', 'hold their')} own positive.`,
    sound: (all, verb) => `${all} of negatives ${verb('is', 'are')} free of ${verb('its', 'their')} own positive.`,
  });
  return lists ? asCandidates(judgement, found.count, examined) : judgement;
}

function checkTrainingPositives({ promise, against }: NegativesSubject, data: Data): Outcome {
  if (linesOutOfStep(promise, data)) return { inconclusive: "Its lines can't be matched with the split's rows." };
  const [rows, training] = [data.edges(promise.negatives), data.union(against)];
  const [[items], { users }] = [rows.by('item'), drawnFor(promise, data)];
  const matches = RowIndex.of(training.by('user', 'item')).match([users, items]);
  const found = tallyEdgeRows(data, rows, matchedRows(matches), (row) => {
    return `User ${data.idText(users[row]!)} has item ${data.idText(items[row]!)} in ${shortPlace(training.locate(matches[row]!))}.`;
  });
  const judgement = judged(found, rows.rows, 'negative', {
    fault: (some, verb) => `${some} ${verb('is a positive', 'are positives')} in training.`,
    sound: (all, verb) => `${all} ${verb('is', 'are')} absent from training.`,
  });
  return { ...judgement, onlyWarning: true };
}

function checkTriples({ promise, against }: NegativesSubject, data: Data): Judgement {
  const [rows, known] = [data.edges(promise.negatives).distinct, data.union(against)];
  const matches = known.index.match(rows.columns);
  const found = tallyEdgeRows(
    data,
    rows,
    matchedRows(matches),
    (row) => `${data.quoteRow(rows, row)} is true in ${shortPlace(known.locate(matches[row]!))}.`,
  );
  const judgement = judged(found, rows.rows, 'distinct negative triple', {
    fault: (some, verb) => `${some} ${verb('is', 'are')} true in some split.`,
    sound: (all, verb) => `${all} ${verb('is', 'are')} true in no split.`,
  });
  const own = data.edges(promise.split).distinct;
  const held = found.count > 0 ? matchedRows(rows.index.match(own.columns)).length : 0;
  return asCandidates(judgement, held, own.rows);
}

export const negatives = defineRule<NegativesSubject>({
  id: 'splits/negatives',
  severity: 'error',
  topic: 'leaks',
  docs: {
    what: 'No row of negatives holds its own positive, and no negative triple is true in any split. Negatives that are positives in training are a warning, under a subject of their own.',
    counts:
      'rows that hold their own positive; distinct negative triples that are true; negatives that are training positives',
    why: 'A model is then marked wrong for a right answer, and scores depend on how ties are broken.',
    fix: "Draw the negatives again, and leave out the user's positives or the true triples of every split.",
    waive: 'If the file is frozen, and published results were all scored on it.',
  },
  subjects: (release) =>
    promised(release, 'negatives').flatMap(({ set, witness, promise, needs }) => {
      const subject = (name: string, against: readonly Split[], judge: NegativesSubject['judge']): NegativesSubject => {
        return { set, witness, promise, name, against, judge, needs: [...needs, ...against.map(({ part }) => part)] };
      };
      const { label } = promise.negatives;
      if (hasRoles(promise.negatives, 'head', 'tail')) return subject(label, splitsOf(set), checkTriples);
      const training = promise.split.use === 'train' ? [] : trainingOf(set);
      return [
        subject(label, [], checkOwnPositives),
        ...(training.length > 0 ? [subject(`${label} in training`, training, checkTrainingPositives)] : []),
      ];
    }),
  check: (subject, data) => subject.judge(subject, data),
});
