// Edits that nobody makes by hand. A spreadsheet, a database or an export does, and the old value shows it.

import { CodeIndex } from '../../columns/code-index.ts';
import { BLANK, type Code, NONE } from '../../columns/codebook.ts';
import { boundsOf, gather, positionsOf, rowNumbers, rowsWhere } from '../../columns/int-column.ts';
import { lastAtMost } from '../../columns/row-origins.ts';
import { countValues } from '../../compare/columns/cells.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import type { Column, ColumnChange } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { holdsLabels, holdsTexts, writtenIn } from '../../compare/tables/rows.ts';
import { FEWEST_ALIKE, NEARLY_ALL } from '../../compare/thresholds.ts';
import type { Data } from '../../model/data.ts';
import { DIGEST_MARK, figure } from '../../shared/wording.ts';
import { type Breach, rewrittenRowsOf } from './breaches.ts';
import { ROWS_PER_CLASS, SHORTEST_CUT, TIMES_THE_LONGEST_RUN } from './thresholds.ts';

interface Edit {
  before: string;
  after: string;
}

type Damage = Pick<Breach, 'broken' | 'rows'>;

const MONTH = '(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
const SHEET_DATE = new RegExp(`^(\\d\\d?-${MONTH}|${MONTH}-\\d\\d|\\d\\d?月\\d\\d?日)$`);
/** Fractions, ranges, scores and months, and the genes that are spelled like months. */
const TAKEN_FOR_DATE = /^((\d\d?|\d{4})[-/]\d\d?|(SEPT?|MARCH|OCT|DEC)\d\d?)$/;

/** From which spreadsheets, R and SAS count. */
const FIRST_DAYS = ['1899-12-30', '1970-01-01', '1960-01-01'];
const MILLISECONDS_A_DAY = 86_400_000;

/** A spreadsheet shows 6 digits of a long number, and keeps 15. */
const ROUNDED = /^\d{6}0+$|^\d{15}0+$|e\+/;

/** As HTML, JSON and Python spell a character. */
const ESCAPE = /&(amp|lt|gt|quot|#x?[\da-f]+);|\\(u[\da-f]{4}|x[\da-f]{2})/gi;
const unescaped = (text: string): string => text.replace(ESCAPE, '').replace(/[&<>"']|\P{ASCII}/gu, '');

/** `str()` of a tensor, of one of NumPy's numbers or of bytes. */
const AS_SHOWN = /^(?:tensor|np\.\w+)\(([^,]*).*\)$|^b['"](.*)['"]$/;

/** A code page keeps the letters that it has, and writes `?` for the others. */
function hasLostCharacters({ before, after }: Edit): boolean {
  if (!after.includes('?')) return false;
  const [had, has] = [[...before], [...after]];
  const lost = had.filter((character, at) => character !== has[at]).join('');
  const isMarked = (character: string, at: number): boolean => character === had[at] || character === '?';
  return had.length === has.length && has.every(isMarked) && /^\P{ASCII}+$/u.test(lost) && /\P{P}/u.test(lost);
}

/** Damage that one cell shows. */
const DAMAGES: { broken: Breach['broken']; isIn(edit: Edit, base: Column): boolean }[] = [
  {
    broken: ['was turned into a date', 'were turned into dates'],
    isIn: ({ before, after }) => SHEET_DATE.test(after) && TAKEN_FOR_DATE.test(before),
  },
  {
    broken: ['has a count of days for its date', 'have counts of days for their dates'],
    isIn: ({ before, after }) =>
      /^\d{4}-\d\d-\d\d$/.test(before) &&
      FIRST_DAYS.some((first) => Date.parse(before) === Date.parse(first) + Number(after) * MILLISECONDS_A_DAY),
  },
  {
    broken: ['has lost its leading zeros', 'have lost their leading zeros'],
    isIn: ({ before, after }) => /^0\d{2,}$/.test(before) && after === before.replace(/^0+(?=.)/, ''),
  },
  {
    broken: ['has a comma for its decimal point', 'have commas for their decimal points'],
    isIn: ({ before, after }, { isNumeric = false }) =>
      isNumeric && /^-?\d+,\d+$/.test(after) && before === String(Number(after.replace(',', '.'))),
  },
  {
    broken: ['has lost its last digits', 'have lost their last digits'],
    isIn: ({ before, after }) =>
      /^\d{12,}$/.test(before) && ROUNDED.test(after) && Math.abs(Number(after) / Number(before) - 1) < 1e-5,
  },
  {
    broken: ['has escapes for characters that it had', 'have escapes for characters that they had'],
    // In a list that is written out, they are its syntax.
    isIn: ({ before, after }) =>
      !after.startsWith('[') &&
      after.search(ESCAPE) >= 0 &&
      before.search(ESCAPE) < 0 &&
      unescaped(after) === unescaped(before),
  },
  {
    broken: ['is written as Python shows it', 'are written as Python shows them'],
    isIn: ({ before, after }) => AS_SHOWN.exec(after)?.slice(1).includes(before) === true,
  },
  {
    broken: ['has `?` for characters that it had', 'have `?` for characters that they had'],
    isIn: hasLostCharacters,
  },
];

const isFilled = (code: Code): boolean => code !== BLANK && code !== NONE;

function mostCommon(values: Int32Array): number {
  const { numbers, counts } = countValues([values]);
  return values[numbers[0]!.indexOf(counts[0]!.indexOf(boundsOf(counts[0]!)[1]))]!;
}

/** Texts of many lengths that now end at the same one. A blank at the cut is trimmed. */
function cutAmong(edited: Int32Array, editAt: (row: number) => Edit): Damage[] {
  const isStart = ({ before, after }: Edit): boolean =>
    !after.includes(DIGEST_MARK) &&
    (before.startsWith(after) || (before.includes(DIGEST_MARK) && after.startsWith(before.split('…')[0]!)));
  const shortened = edited.filter((row) => isStart(editAt(row)));
  if (shortened.length < FEWEST_ALIKE) return [];
  const lengths = shortened.map((row) => [...editAt(row).after].length);
  const length = mostCommon(lengths);
  const rows = shortened.filter((_, at) => lengths[at] === length || lengths[at] === length - 1);
  // The length of a long text is not known, and so counts as one of its own.
  const earlier = rows.map((row) => (editAt(row).before.includes(DIGEST_MARK) ? ~row : editAt(row).before.length));
  const isCut = length >= SHORTEST_CUT && new CodeIndex(earlier).distinct > 2;
  if (!isCut || rows.length < Math.max(FEWEST_ALIKE, NEARLY_ALL * shortened.length)) return [];
  const at = `cut off at ${figure(length)} characters`;
  return [{ broken: [`is ${at}`, `are ${at}`], rows }];
}

/** The first row of each run of one value. A run also ends where the rows were not neighbours on the base. */
function runStartsOf(values: Int32Array, baseRow: Int32Array): Int32Array {
  return rowsWhere(values.length, (row) => values[row] !== values[row - 1] || baseRow[row] !== baseRow[row - 1]! + 1);
}

function longestRunOf({ values }: Column): number {
  const starts = runStartsOf(values, rowNumbers(values.length));
  return boundsOf(starts.map((start, at) => (starts[at + 1] ?? values.length) - start))[1];
}

/** Rows side by side that got the text or the label of another. Labels may come in runs, so the base must have had far fewer. */
function filledAmong({ now, base, kind, rows }: ColumnChange<TableColumn>, { baseRow }: TableChange): Damage[] {
  if (rows.length <= FEWEST_ALIKE || kind === 'recoded') return [];
  const areLabels = holdsLabels(now!) && indexOf(base!).distinct * ROWS_PER_CLASS <= base!.values.length;
  if (!areLabels && !holdsTexts(base!)) return [];
  const taken = rows.filter((row) => isFilled(now!.values[row]!) && indexOf(base!).has(now!.values[row]!));
  if (taken.length <= FEWEST_ALIKE) return [];
  const starts = runStartsOf(now!.values, baseRow);
  const runOfEach = taken.map((row) => lastAtMost(starts, row));
  const fullestRun = mostCommon(runOfEach);
  const filled = taken.filter((_, at) => runOfEach[at] === fullestRun);
  if (filled.length <= FEWEST_ALIKE) return [];
  if (areLabels && filled.length <= TIMES_THE_LONGEST_RUN * longestRunOf(base!)) return [];
  return [{ broken: ['was filled down', 'were filled down with one value'], rows: filled }];
}

export function damageTo(change: ColumnChange<TableColumn>, table: TableChange, { codebook }: Data): Breach[] {
  const [now, base] = [writtenIn(change.now!), writtenIn(change.base!)];
  // A small whole number, whose code is itself, can come to no such harm.
  const edited = rewrittenRowsOf(change, table).filter(
    (row) => isFilled(now[row]!) && isFilled(base[table.baseRow[row]!]!) && base[table.baseRow[row]!]! < 0,
  );
  const editAt = (row: number): Edit => ({
    before: codebook.text(base[table.baseRow[row]!]!),
    after: codebook.text(now[row]!),
  });
  const kinds = edited.map((row) => {
    const edit = editAt(row);
    return DAMAGES.findIndex(({ isIn }) => isIn(edit, change.base!));
  });
  const found: Damage[] = [
    ...DAMAGES.map(({ broken }, kind) => ({ broken, rows: gather(edited, positionsOf(kinds, kind)) })),
    ...(change.base!.isNumeric ? [] : cutAmong(edited, editAt)),
    ...filledAmong(change, table),
  ];
  return found.filter(({ rows }) => rows.length > 0).map((damage) => ({ change, ...damage }));
}
