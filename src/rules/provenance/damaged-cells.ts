// Edits that nobody makes by hand. A spreadsheet, a database or an export does, and the old value shows it.
import { BLANK } from '../../columns/codebook.ts';
import { positionsOf } from '../../columns/int-column.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import type { ColumnChange } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { holdsTexts, writtenIn } from '../../compare/tables/rows.ts';
import { FEWEST_ALIKE, NEARLY_ALL } from '../../compare/thresholds.ts';
import type { Data } from '../../model/data.ts';
import { groupBy } from '../../shared/lists.ts';
import { DIGEST_MARK, figure } from '../../shared/wording.ts';
import { type Breach, rewrittenRowsOf } from './breaches.ts';
import { FEWEST_FOR_PROMISE, ROWS_PER_CLASS, SHORTEST_CUT } from './thresholds.ts';

interface Edit {
  row: number;
  before: string;
  after: string;
}

interface Damage {
  broken: Breach['broken'];
  edits: Edit[];
}

const MONTH = '(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
const SHEET_DATE = new RegExp(`^(\\d\\d?-${MONTH}|${MONTH}-\\d\\d|\\d\\d?月\\d\\d?日)$`);
/** Fractions, ranges and scores, and the genes that are spelled like months. */
const TAKEN_FOR_DATE = /^(\d\d?[-/]\d\d?|(SEPT?|MARCH|OCT|DEC)\d\d?)$/;

/** As HTML, JSON and Python spell a character. */
const ESCAPE = /&(amp|lt|gt|quot|#x?[\da-f]+);|\\(u[\da-f]{4}|x[\da-f]{2})/gi;
const unescaped = (text: string): string => text.replace(ESCAPE, '').replace(/[&<>"']|\P{ASCII}/gu, '');

/** Damage that one cell shows. */
const DAMAGES: { broken: Breach['broken']; isIn(edit: Edit): boolean }[] = [
  {
    broken: ['was turned into a date', 'were turned into dates'],
    isIn: ({ before, after }) => SHEET_DATE.test(after) && TAKEN_FOR_DATE.test(before),
  },
  {
    broken: ['has lost its leading zeros', 'have lost their leading zeros'],
    isIn: ({ before, after }) => /^0\d{2,}$/.test(before) && after === before.replace(/^0+(?=.)/, ''),
  },
  {
    broken: ['has lost its last digits', 'have lost their last digits'],
    isIn: ({ before, after }) =>
      /^\d{12,}$/.test(before) && /000$|e\+/.test(after) && Math.abs(Number(after) / Number(before) - 1) < 1e-5,
  },
  {
    broken: ['has escapes for characters that it had', 'have escapes for characters that they had'],
    isIn: ({ before, after }) =>
      after.search(ESCAPE) >= 0 && before.search(ESCAPE) < 0 && unescaped(after) === unescaped(before),
  },
  {
    broken: ['has `?` for characters that it had', 'have `?` for characters that they had'],
    isIn: ({ before, after }) =>
      after.includes('?') && /[^\p{ASCII}\p{P}]/u.test(before) && after === before.replace(/\P{ASCII}/gu, '?'),
  },
];

function largestGroup(edits: readonly Edit[], keyOf: (edit: Edit) => string): Edit[] {
  return groupBy(edits, keyOf).reduce<Edit[]>((most, group) => (group.length > most.length ? group : most), []);
}

/** Texts of many lengths that now end at the same one. A blank at the cut is trimmed. */
function cutAmong(edits: readonly Edit[]): Damage[] {
  const isStart = ({ before, after }: Edit): boolean =>
    before.startsWith(after) || (before.includes(DIGEST_MARK) && after.startsWith(before.split('…')[0]!));
  const lengthOf = ({ after }: Edit): number => [...after].length;
  const shortened = edits.filter((edit) => !edit.after.includes(DIGEST_MARK) && isStart(edit));
  if (shortened.length < FEWEST_ALIKE) return [];
  const length = lengthOf(largestGroup(shortened, (edit) => String(lengthOf(edit)))[0]!);
  const cut = shortened.filter((edit) => [length, length - 1].includes(lengthOf(edit)));
  const wereEven = new Set(cut.map(({ before }) => (before.includes(DIGEST_MARK) ? before : before.length))).size < 3;
  if (length < SHORTEST_CUT || wereEven || cut.length < Math.max(FEWEST_ALIKE, NEARLY_ALL * shortened.length))
    return [];
  const at = `cut off at ${figure(length)} characters`;
  return [{ broken: [`is ${at}`, `are ${at}`], edits: cut }];
}

/** Rows side by side that got the text of another. Spellings of one text that are made alike lie apart. */
function filledAmong(edits: readonly Edit[], wasThere: (text: string) => boolean): Damage[] {
  const alike = largestGroup(
    edits.filter(({ after }) => wasThere(after)),
    ({ after }) => after,
  );
  const filled = alike.filter(
    ({ row, before }, at) => alike[at - 1]?.row === row - 1 && alike[at - 1]!.before !== before,
  );
  return filled.length < FEWEST_ALIKE
    ? []
    : [{ broken: ['was filled down', 'were filled down with one text'], edits: alike }];
}

/** A label, an answer or an ID that got a blank at one end. Where all did, that is how the file is written. */
export function paddingOf(change: ColumnChange<TableColumn>, { baseRow }: TableChange): Breach[] {
  const [now, base] = [change.now!, change.base!];
  if (!now.padded || base.padded?.includes(1) || baseRow.length < FEWEST_FOR_PROMISE) return [];
  const isName = now.isKey ?? now.ids ?? now.choice ?? indexOf(base).distinct * ROWS_PER_CLASS <= base.values.length;
  const rows = positionsOf(now.padded, 1);
  if (!isName || rows.length === baseRow.length) return [];
  const broken: Breach['broken'] = ['has a blank at one end', 'have a blank at one end'];
  return [{ change, rows, broken, held: 'No row of the base has one there, and to a loader it makes another value.' }];
}

export function damageTo(change: ColumnChange<TableColumn>, table: TableChange, { codebook }: Data): Breach[] {
  const [now, base] = [writtenIn(change.now!), writtenIn(change.base!)];
  const edits = Array.from(
    rewrittenRowsOf(change, table).filter((row) => now[row] !== BLANK && base[table.baseRow[row]!] !== BLANK),
    (row): Edit => ({ row, before: codebook.text(base[table.baseRow[row]!]!), after: codebook.text(now[row]!) }),
  );
  const wasThere = (text: string): boolean => indexOf(change.base!).has(codebook.ofText(text));
  const found: Damage[] = [
    ...DAMAGES.map(({ broken, isIn }) => ({ broken, edits: edits.filter(isIn) })),
    ...(change.base!.isNumeric ? [] : cutAmong(edits)),
    ...(edits.length > FEWEST_ALIKE && holdsTexts(change.base!) ? filledAmong(edits, wasThere) : []),
  ];
  return found.flatMap(({ broken, edits: own }) =>
    own.length > 0 ? { change, broken, rows: Int32Array.from(own, ({ row }) => row) } : [],
  );
}
