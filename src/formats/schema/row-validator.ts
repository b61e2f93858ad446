import { createContext, Script } from 'node:vm';
import type { ErrorObject } from 'ajv';
import { IntColumn } from '../../columns/int-column.ts';
import type { RowPlace } from '../../columns/row-origins.ts';
import { Tally } from '../../columns/tally.ts';
import type { Misfits } from '../../model/content.ts';
import type { TableDialect } from '../../model/reading.ts';
import { LIMITS } from '../../shared/limits.ts';
import { groupsByKey } from '../../shared/lists.ts';
import { Problem } from '../../shared/problem.ts';
import { figure, printable, quoted } from '../../shared/wording.ts';
import type { Input } from '../input.ts';
import { findColumn, isIndexColumn } from '../tables/records.ts';
import { countCause } from './causes.ts';
import type { CellCheck } from './cell-checks.ts';
import { repeatsIn } from './keywords.ts';
import type { LoadedSchema } from './schema-loader.ts';
import {
  AmbiguousNumber,
  binaryConverter,
  isNumeric,
  type NumberStyle,
  showsDecimalComma,
  textConverter,
  withPrintedFloats,
} from './typed-cells.ts';

const BATCH_ROWS = 2048;

interface Field {
  key: string;
  position: number;
  convert(cell: unknown): unknown;
}

/** The column that an error is about, and what is wrong there. */
function causeOf(
  { instancePath, keyword, params, message }: ErrorObject,
  skippedSteps: number,
): { column: string; cause: string } {
  const steps = instancePath
    .split('/')
    .slice(1 + skippedSteps)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const named = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
  const path = [
    ...steps.map((step, at) => (at > 0 && /^\d+$/.test(step) ? '*' : step)),
    ...(named === undefined ? [] : [named]),
  ];
  const fault =
    keyword === 'required'
      ? 'is missing or blank'
      : named !== undefined && keyword.endsWith('Properties')
        ? 'is not in the schema'
        : printable(message ?? keyword);
  return { column: steps[0] ?? '', cause: `${path.length > 0 ? quoted(path.join('.')) : 'the row'} ${fault}` };
}

/** Rows that must be unique and aren't are each at fault, not the array. */
function withEachRepeat(error: ErrorObject, rows: readonly unknown[]): ErrorObject[] {
  if (error.keyword !== 'uniqueItems' || error.instancePath !== '') return [error];
  return repeatsIn(rows).map((row) => ({ ...error, instancePath: `/${row}`, message: 'repeats an earlier one' }));
}

/**
 * Checks rows against the user's schema. A row's origin is its line, or in a binary format the complement of its number.
 * Rows go in batches, each under a deadline, because a pattern in the schema may never finish.
 */
export class RowValidator {
  readonly #schema: LoadedSchema;
  readonly #path: string;
  readonly #style: NumberStyle;
  readonly #misfits: Misfits;
  readonly #deadline = new Script('work()');
  readonly #context = createContext({});
  /** The origins of the rows that don't fit. */
  readonly misfitOrigins = new IntColumn();
  #fields: Field[] = [];
  #cellChecks: readonly CellCheck[] | undefined;
  #rows: unknown[] = [];
  #origins: number[] = [];
  #current = 0;
  #isBinary = false;
  #failure: Problem | undefined;

  constructor(schema: LoadedSchema, { path, codebook }: Input, { decimal, isStrict, hasPlainIntegers }: TableDialect) {
    this.#schema = schema;
    this.#path = path;
    this.#style = { declared: decimal, isStrict, hasPlainIntegers, seenComma: false };
    this.#misfits = { examined: 0, found: new Tally(codebook), causes: new Map(), ignored: schema.ignored };
  }

  get columnNames(): readonly string[] {
    return this.#schema.columns.names;
  }

  /** Whether a row fits or not whatever the others hold, so far. A decimal comma makes `1.234` doubtful below it. */
  get judgesRowsAlone(): boolean {
    const { declared, seenComma } = this.#style;
    return !this.#failure && !this.#schema.columns.describesArray && (declared !== undefined || !seenComma);
  }

  /** Counts rows that are known to fit. */
  pass(rows: number): void {
    this.#misfits.examined += rows;
  }

  /** `firstRows` are looked through for a decimal comma. */
  header(names: readonly string[], cellsAreText: boolean, firstRows: readonly string[][] = []): void {
    this.#isBinary = !cellsAreText;
    this.#withinDeadline(() => this.#chooseFields(names, cellsAreText, firstRows));
  }

  #chooseFields(names: readonly string[], cellsAreText: boolean, firstRows: readonly string[][]): void {
    const { isStrict } = this.#style;
    const keys = new Map(this.columnNames.map((key) => [isStrict ? names.indexOf(key) : findColumn(names, key), key]));
    this.#fields = names.flatMap((name, position) => {
      const isSkipped = isIndexColumn(name) && !keys.has(position) && !(isStrict && cellsAreText);
      if (isSkipped || name === '__proto__') return [];
      // As pandas calls a column without a name.
      const key = keys.get(position) ?? (name || `Unnamed: ${position}`);
      // To a descriptor's tool, a column that it doesn't expect is there even if it is blank.
      if (isStrict && cellsAreText && !keys.has(position)) return { key, position, convert: String };
      const types = this.#schema.columns.of(key);
      if (isNumeric(types))
        this.#style.seenComma ||= firstRows.some((cells) => showsDecimalComma(cells[position]?.trim() ?? ''));
      return { key, position, convert: cellsAreText ? textConverter(types, this.#style) : binaryConverter(types) };
    });
    this.#cellChecks = this.#schema.cellChecks(this.#fields.map(({ key }) => key));
  }

  cells(cells: readonly unknown[], origin: number): void {
    if (this.#failure) return;
    try {
      if (this.#cellChecks && this.#eachFits(cells, this.#cellChecks)) this.#misfits.examined++;
      else this.value(this.#rowOf(cells), origin);
    } catch (error) {
      if (!(error instanceof AmbiguousNumber)) throw error;
      const remedy = 'Set `decimal: ","` or `decimal: "."` on the table.';
      this.#failure = new Problem(
        `${quoted(error.message)} could be a fraction or a number in the thousands.`,
        remedy,
        this.#placeOf(origin),
      );
    }
  }

  #eachFits(cells: readonly unknown[], checks: readonly CellCheck[]): boolean {
    const fields = this.#fields;
    const { seenComma } = this.#style;
    for (let at = 0; at < fields.length; at++) {
      if (checks[at]!.fits(fields[at]!.convert(cells[fields[at]!.position]))) continue;
      // The row is converted again, and must read as it did.
      this.#style.seenComma = seenComma;
      return false;
    }
    return true;
  }

  #rowOf(cells: readonly unknown[]): Record<string, unknown> {
    const row: Record<string, unknown> = {};
    for (const { key, position, convert } of this.#fields) {
      const value = convert(cells[position]);
      if (value !== undefined) row[key] = value;
    }
    return row;
  }

  value(row: unknown, origin: number): void {
    if (this.#failure) return;
    this.#rows.push(row);
    this.#origins.push(origin);
    if (!this.#schema.columns.describesArray && this.#rows.length === BATCH_ROWS) this.#flush();
    else if (this.#rows.length > LIMITS.arraySchemaRows) {
      const cause = `A schema for the whole array has a limit of ${figure(LIMITS.arraySchemaRows)} rows.`;
      this.#failure = new Problem(cause, 'Write the schema for one row.', { path: this.#schema.path });
    }
  }

  finish(): Misfits | Problem {
    if (!this.#failure) this.#flush();
    return this.#failure ?? this.#misfits;
  }

  #withinDeadline(work: () => void): void {
    try {
      this.#context.work = work;
      this.#deadline.runInContext(this.#context, { timeout: LIMITS.schemaSeconds * 1000 });
    } catch (error) {
      const { code, name } = error as NodeJS.ErrnoException;
      const timedOut = code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      if (!timedOut && name !== 'RangeError') throw error;
      this.#failure = new Problem(
        `The schema ${quoted(this.#schema.path)} ${timedOut ? `did not finish this row within the limit of ${LIMITS.schemaSeconds} seconds` : 'refers to itself without end'}.`,
        timedOut
          ? 'Look for a `pattern` with nested repeats, such as `(a+)+`, and simplify it.'
          : 'Break the circle of `$ref`.',
        this.#placeOf(this.#origins[this.#current] ?? 1),
      );
    }
  }

  #flush(): void {
    this.#withinDeadline(() => this.#validateBatch());
    this.#misfits.examined += this.#rows.length;
    this.#rows = [];
    this.#origins = [];
  }

  /** A 32-bit 0.1 is a little more than 0.1, so binary values that fail are tried again as they would be printed. */
  #errorsIn(value: unknown): ErrorObject[] {
    const { validate } = this.#schema;
    return validate(value) || (this.#isBinary && validate(withPrintedFloats(value))) ? [] : validate.errors!;
  }

  #validateBatch(): void {
    const { columns } = this.#schema;
    const rows = this.#rows;
    if (!columns.describesArray) {
      for (this.#current = 0; this.#current < rows.length; this.#current++) {
        const errors = this.#errorsIn(rows[this.#current]);
        if (errors.length > 0) this.#record(this.#current, errors, 0);
      }
    } else {
      const all = this.#errorsIn(rows).flatMap((one) => withEachRepeat(one, rows));
      const byRow = groupsByKey(all, ({ instancePath }) => Number(instancePath.split('/')[1] ?? 0));
      for (const [row, errors] of byRow) this.#record(row, errors, 1);
    }
  }

  #record(at: number, errors: readonly ErrorObject[], skippedSteps: number): void {
    const row = this.#rows[at];
    this.misfitOrigins.push(this.#origins[at]!);
    // An error of `if` only says that another error came from its branch.
    const faults = errors.filter(({ keyword }) => keyword !== 'if').map((error) => causeOf(error, skippedSteps));
    for (const cause of new Set(faults.map((fault) => fault.cause))) countCause(this.#misfits.causes, cause);
    if (!this.#misfits.found.addText(JSON.stringify(row))) return;
    const { column, cause } = faults[0]!;
    const value = column === '' ? undefined : (row as Record<string, unknown>)[column];
    const shown = value === undefined ? '' : `, but is ${quoted(JSON.stringify(value))}`;
    this.#misfits.found.show(this.#placeOf(this.#origins[at]!), `${cause}${shown}.`);
  }

  #placeOf(origin: number): RowPlace {
    return origin < 0 ? { path: this.#path, row: ~origin } : { path: this.#path, line: origin };
  }
}
