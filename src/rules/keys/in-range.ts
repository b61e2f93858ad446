import { sizeOf } from '../../analysis/counts.ts';
import { distinctOf } from '../../columns/code-index.ts';
import { BLANK } from '../../columns/codebook.ts';
import { gather, gatherAll, outside, positionsOf } from '../../columns/int-column.ts';
import { RowIndex } from '../../columns/row-index.ts';
import type { Data } from '../../model/data.ts';
import { fileNameOf, partsOfDomain } from '../../model/declarations.ts';
import { interactionsOf } from '../../model/file-set.ts';
import type { Reference } from '../../model/promises.ts';
import { garbledAt } from '../../shared/garbled.ts';
import { nameGiver } from '../../shared/names.ts';
import { bestRespelling } from '../../shared/respellings.ts';
import { counted, quoted } from '../../shared/wording.ts';
import { judged, promised, tallyEdgeRows } from '../judgement.ts';
import { defineRule, type Release } from '../rule.ts';
import { NO_VALUE, UNKNOWN_WORDS } from './words.ts';

/** What would make the values that a list lacks match it, if one thing would for most of them. */
function respellingAdvice(unlisted: Int32Array, ids: Int32Array, data: Data): string | undefined {
  if (unlisted.length === 0 || [unlisted, ids].every((codes) => codes.every((code) => code >= 0))) return undefined;
  const textsOf = (codes: Int32Array): string[] => Array.from(codes, (code) => data.codebook.text(code));
  const distinct = textsOf(distinctOf(unlisted));
  const best = bestRespelling(distinct, textsOf(ids));
  if (!best || best.matches * 2 <= distinct.length) return undefined;
  const some = best.matches === distinct.length ? 'They' : 'Most';
  return `${some} would match ${best.how}: ${quoted(best.pair[0])} is ${quoted(best.pair[1])} there.`;
}

function unlistedRows(values: Int32Array[], target: Reference['target'], data: Data): Int32Array {
  // A blank reference points at nothing. Whether it may be blank is for a schema to say.
  const isFilled = (row: number): boolean => values.every((column) => column[row] !== BLANK);
  if ('keys' in target) return positionsOf(data.edges(target.keys).index.match(values), -1).filter(isFilled);
  if ('space' in target) return data.space(target.space).byId.lacking(values[0]!).filter(isFilled);
  return outside(values[0]!, 0, sizeOf(target, data) - 1);
}

/** A guessed reference can't say how it writes no value or several, or that its list has a place for unknown ones. */
function excusesOf(target: Reference['target'], data: Data): (text: string) => boolean {
  const isListed = (text: string): boolean =>
    'space' in target && data.space(target.space).byId.has(data.codebook.ofText(text));
  const isOpen = UNKNOWN_WORDS.some(isListed);
  return (text) => isOpen || NO_VALUE.test(text) || text.split(/[\s;|]+/).every(isListed);
}

/** How many rows of the target can't be read, if they may hold all the values that it seems to lack. */
function rowsThatExplain(values: Int32Array[], unlisted: Int32Array, target: Reference['target'], data: Data): number {
  const part = 'keys' in target ? target.keys.part : 'space' in target ? target.space.part : undefined;
  const unread = part ? data.content(part).badRows.count : 0;
  if (unread === 0 || unlisted.length === 0) return 0;
  const lacking = unlisted.length - new RowIndex(gatherAll(values, unlisted)).repeats.length;
  return lacking <= unread ? unread : 0;
}

function describe(target: Reference['target'], data: Data): string {
  if ('keys' in target) return quoted(fileNameOf(target.keys));
  const file = quoted(fileNameOf({ part: partsOfDomain(target)[0]! }));
  if ('usedIn' in target) return `the range of IDs that ${file} uses`;
  return 'matrix' in target
    ? `the ${counted(sizeOf(target, data), target.axis === 0 ? 'row' : 'column')} of ${file}`
    : file;
}

function labelOf({ columns }: Reference): string {
  return columns.map(({ name, label = name }) => label).join(' and ');
}

/** Interactions list nothing: an ID leaves them with its last row. So a guess that they hold every ID stays a guess. */
function isLooseGuess({ witness, target }: Reference, { sets }: Release): boolean {
  if (witness.by !== 'inferred') return false;
  const interactions = sets.flatMap(interactionsOf);
  return 'usedIn' in target || ('space' in target && interactions.some(({ part }) => part === target.space.part));
}

export const inRange = defineRule({
  id: 'keys/in-range',
  severity: 'error',
  judgesValues: true,
  docs: {
    what: 'Every ID in a split, a graph or a referring column is in its list. In a matrix, it lies inside the training matrix. A guess that the interactions hold every ID only warns, since an ID leaves them with its last row.',
    counts: 'values that their list lacks; for a matrix, that lie outside the training matrix',
    why: "An unlisted ID crashes an embedding lookup, or reads another table's row.",
    fix: 'Add the missing rows to the list, or export both files from the same run.',
    waive: 'If a list is known to cover only some IDs, as a table of optional features does.',
  },
  subjects: (release) =>
    release.sets.flatMap((set) => {
      // A descriptor may have one column refer to several tables.
      const nameFor = nameGiver([]);
      return promised({ sets: [set] }, 'reference').map((one) => ({
        ...one,
        joins: one.promise,
        onlyWarning: isLooseGuess(one.promise, release),
        name: nameFor(`${one.promise.edges.label} ${labelOf(one.promise)}`),
      }));
    }),
  check({ promise, onlyWarning }, data) {
    const { edges, columns, target } = promise;
    const rows = data.edges(edges);
    const values = columns.map((column) => rows.columns[edges.columns.indexOf(column)]!);
    const where = describe(target, data);
    const isGuess = promise.witness.by === 'inferred';
    const textsAt = (row: number): string[] => values.map((column) => data.codebook.text(column[row]!));
    const mayBeMeant = isGuess ? excusesOf(target, data) : () => false;
    const unlisted = unlistedRows(values, target, data).filter((row) => !textsAt(row).some(mayBeMeant));
    // Mending a garbled name in the list uncovers the same fault here.
    const areGarbled = isGuess && unlisted.length > 0 && unlisted.every((row) => garbledAt(textsAt(row).join()) >= 0);
    const unread = rowsThatExplain(values, unlisted, target, data);
    if (unread > 0)
      return {
        inconclusive: `The values that seem to be missing may be in the ${counted(unread, 'row')} of ${where} that can't be read.`,
      };
    const found = tallyEdgeRows(data, rows, unlisted, (row) => {
      return `The ${/^(\d+|text\[\])$/.test(labelOf(promise)) ? 'value' : labelOf(promise)} ${values.map((column) => data.quote(column[row]!)).join(', ')} is not in ${where}.`;
    });
    const advice =
      'space' in target && respellingAdvice(gather(values[0]!, unlisted), data.space(target.space).ids, data);
    const judgement = judged(found, rows.rows, 'value', {
      fault: (some, verb) => `${some} ${verb('is', 'are')} not in ${where}.${advice ? ` ${advice}` : ''}`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} in ${where}.`,
    });
    return {
      ...judgement,
      ...(advice && { nextStep: 'Spell the IDs alike in both files, and read them as text.' }),
      onlyWarning: onlyWarning || areGarbled,
      joined: { ids: 'keys' in target ? data.edges(target.keys).rows : sizeOf(target, data), verified: 0 },
    };
  },
});
