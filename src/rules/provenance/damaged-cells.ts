// Edits that nobody makes by hand. A spreadsheet, a database or an export does, and the old value shows it.
import { BLANK } from '../../columns/codebook.ts';
import { gather, rowsWhere } from '../../columns/int-column.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import type { ColumnChange } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { holdsTexts, writtenIn } from '../../compare/tables/rows.ts';
import { FEWEST_ALIKE, NEARLY_ALL } from '../../compare/thresholds.ts';
import type { Data } from '../../model/data.ts';
import { groupBy } from '../../shared/lists.ts';
import { DIGEST_MARK, figure } from '../../shared/wording.ts';
import type { Breach } from './breaches.ts';
import { SHORTEST_CUT } from './thresholds.ts';

interface Edit {
  row: number;
  before: string;
  after: string;
}

const MONTH = '(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
const SHEET_DATE = new RegExp(`^(\\d\\d?-${MONTH}|${MONTH}-\\d\\d|\\d\\d?月\\d\\d?日)$`);
/** Fractions, ranges and scores, and the genes that are spelled like months. */
const TAKEN_FOR_DATE = /^(\d\d?[-/]\d\d?|(SEPT?|MARCH|OCT|DEC)\d\d?)$/;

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
    broken: ['has `?` for characters that it had', 'have `?` for characters that they had'],
    isIn: ({ before, after }) =>
      after.includes('?') && /[^\p{ASCII}\p{P}]/u.test(before) && after === before.replace(/\P{ASCII}/gu, '?'),
  },
];

function largestGroup(edits: readonly Edit[], keyOf: (edit: Edit) => string): Edit[] {
  return groupBy(edits, keyOf).reduce<Edit[]>((most, group) => (group.length > most.length ? group : most), []);
}

/** Texts of many lengths that now end at the same one. A blank at the cut is trimmed. */
function cutAmong(edits: readonly Edit[]): { edits: Edit[]; length: number } {
  const isStart = ({ before, after }: Edit): boolean =>
    before.startsWith(after) || (before.includes(DIGEST_MARK) && after.startsWith(before.split('…')[0]!));
  const shortened = edits.filter((edit) => !edit.after.includes(DIGEST_MARK) && isStart(edit));
  const length = largestGroup(shortened, ({ after }) => String(after.length))[0]?.after.length ?? 0;
  const cut = shortened.filter(({ after }) => after.length === length || after.length === length - 1);
  const wereEven = new Set(cut.map(({ before }) => (before.includes(DIGEST_MARK) ? before : before.length))).size < 3;
  return { edits: length < SHORTEST_CUT || wereEven || cut.length < NEARLY_ALL * shortened.length ? [] : cut, length };
}

/** Damage that takes many cells of a column of texts to show. */
function damageToTexts(edits: readonly Edit[], wasThere: (text: string) => boolean): [Breach['broken'], Edit[]][] {
  const cut = cutAmong(edits);
  const alike = largestGroup(
    edits.filter(({ after }) => wasThere(after)),
    ({ after }) => after,
  );
  // Spellings of one text may be made alike, but the rows of a fill lie side by side.
  const filled = alike.filter(
    ({ row, before }, at) => alike[at - 1]?.row === row - 1 && alike[at - 1]!.before !== before,
  );
  const at = `cut off at ${figure(cut.length)} characters`;
  return [
    [[`is ${at}`, `are ${at}`], cut.edits.length < FEWEST_ALIKE ? [] : cut.edits],
    [['was filled down from above', 'were filled down with one text'], filled.length < FEWEST_ALIKE ? [] : alike],
  ];
}

/** Another format may hold as a number what this one spelled, so there only another value is an edit. */
function editedRowsOf({ now, base, rows }: ColumnChange<TableColumn>, { baseRow, tables }: TableChange): Int32Array {
  const [path, earlier] = tables.map(({ locate, rows: count }) => count > 0 && locate(0).path);
  if (path !== earlier || !(base!.isNumeric && base!.written)) return rows;
  const before = gather(base!.written, baseRow);
  return rowsWhere(baseRow.length, (row) => baseRow[row]! >= 0 && writtenIn(now!)[row] !== before[row]);
}

export function damageTo(change: ColumnChange<TableColumn>, table: TableChange, { codebook }: Data): Breach[] {
  const [now, base] = [writtenIn(change.now!), writtenIn(change.base!)];
  const edits = Array.from(
    editedRowsOf(change, table).filter((row) => now[row] !== BLANK && base[table.baseRow[row]!] !== BLANK),
    (row): Edit => ({ row, before: codebook.text(base[table.baseRow[row]!]!), after: codebook.text(now[row]!) }),
  );
  const wasThere = (text: string): boolean => indexOf(change.base!).has(codebook.ofText(text));
  const found: [Breach['broken'], Edit[]][] = [
    ...DAMAGES.map(({ broken, isIn }): [Breach['broken'], Edit[]] => [broken, edits.filter(isIn)]),
    ...(edits.length >= FEWEST_ALIKE && holdsTexts(change.base!) ? damageToTexts(edits, wasThere) : []),
  ];
  return found.flatMap(([broken, own]) =>
    own.length > 0 ? { change, broken, rows: Int32Array.from(own, ({ row }) => row) } : [],
  );
}
