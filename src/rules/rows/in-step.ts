import { BLANK } from '../../columns/codebook.ts';
import { logLengthOf } from '../../columns/correlation.ts';
import { rowsWhere } from '../../columns/int-column.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import type { Translation } from '../../model/column-promises.ts';
import type { Data } from '../../model/data.ts';
import { fileNameOf } from '../../model/declarations.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { columnSubjects, judged } from '../judgement.ts';
import { defineRule, type Judgement } from '../rule.ts';
import { type Slip, slipsOf } from './slips.ts';
import { MOST_LINES_COPIED } from './thresholds.ts';

/** The rows of a stretch whose text is that of the source's row at its offset. */
function copiesIn(target: Int32Array, source: Int32Array, { start, end, offset }: Slip): Int32Array {
  const isCopy = (row: number): boolean => target[row] !== BLANK && target[row] === source[row + offset];
  return rowsWhere(end - start, (at) => isCopy(start + at));
}

function sourceName({ views: [target, source] }: Translation): string {
  return target.part === source.part ? 'the other column' : quoted(fileNameOf(source));
}

function asCopy(promise: Translation, copies: Int32Array, data: Data): Judgement {
  const { columns, rows, locate } = data.edges(promise.views[0]);
  const found = data.tally();
  for (const row of copies)
    if (found.addRow(columns, row)) found.show(locate(row), `${data.quote(columns[0]![row]!)} is its own source.`);
  const message = `${figure(found.count)} of ${counted(rows, 'line')} only repeat those of ${sourceName(promise)}.`;
  return { examined: rows, found, message, nextStep: 'Export the file again, from the side that it is named for.' };
}

export const inStep = defineRule({
  id: 'rows/in-step',
  severity: 'warning',
  topic: 'rows',
  errorIfHeldOnBase: true,
  concern: (lines) => `${counted(lines, 'line')} of a parallel text may have the wrong partner`,
  docs: {
    title: 'in step',
    what: "Each line of a parallel text goes with the same line of its source. A stretch has slipped where its lines' lengths follow those of earlier or later lines instead. A file that only repeats its source fails too. It is an error where the check passed on the base.",
    counts: 'lines in a stretch that slipped, or that repeat their source',
    why: 'One line that is lost, split or merged gives every line after it the wrong partner, even if the files end up equally long.',
    fix: 'Look for a line that was lost, split or merged where each stretch starts, and where it ends.',
    waive: 'If the lines are no translations of each other, and their lengths agree for another reason.',
  },
  subjects: (release) => columnSubjects(release, 'translation'),
  check({ promise }, data) {
    const [target, source] = [data.edges(promise.views[0]), data.edges(promise.views[1])];
    const [ours, theirs] = [target.columns[0]!, source.columns[0]!];
    const copies = copiesIn(ours, theirs, { start: 0, end: target.rows, offset: 0 });
    if (copies.length > MOST_LINES_COPIED * target.rows) return asCopy(promise, copies, data);
    const lengthsOf = (texts: Int32Array): Float32Array =>
      Float32Array.from(texts, (text) => logLengthOf(data.codebook.text(text)));
    // In a dialogue, each reply is the next line's prompt.
    const isDialogue = (slip: Slip): boolean => copiesIn(ours, theirs, slip).length * 2 > slip.end - slip.start;
    const slips = slipsOf(lengthsOf(ours), lengthsOf(theirs)).filter((slip) => !isDialogue(slip));
    const found = data.tally();
    for (const { start, end, offset } of slips) {
      const way = `${counted(Math.abs(offset), 'line')} ${offset > 0 ? 'further on' : 'earlier'}`;
      const stretch = `From about here to ${shortPlace(target.locate(end - 1))}, each line goes with the one ${way}`;
      found.addMany(end - start, `${data.codebook.text(ours[start]!)} ${offset}`);
      found.show(target.locate(start), `${stretch} in ${sourceName(promise)}.`);
    }
    return judged(found, target.rows, 'line', {
      fault: (some) => `${some} have slipped against ${sourceName(promise)}, to judge by their lengths.`,
      sound: () => `No stretch of its ${counted(target.rows, 'line')} fits other lines of ${sourceName(promise)}.`,
    });
  },
});
