import { isObject, type JsonObject } from '../../shared/objects.ts';

const ROW_NUMBER = /^\d+$/;

/** `{"id": {"0": 7, "1": 8}, "name": {...}}`: columns with names, each over the same row numbers. */
function rowNumbersOf(frame: JsonObject): string[] | undefined {
  const [first] = Object.values(frame);
  const rows = isObject(first) ? Object.keys(first) : [];
  const hasThem = (column: unknown): boolean =>
    isObject(column) && Object.keys(column).length === rows.length && rows.every((row) => Object.hasOwn(column, row));
  const fits = rows.length > 0 && rows.every((row) => ROW_NUMBER.test(row)) && Object.values(frame).every(hasThem);
  return fits && Object.keys(frame).some((name) => !ROW_NUMBER.test(name)) ? rows : undefined;
}

/** `{"columns": ["id", "name"], "data": [[7, "a"]]}`, which is `orient="split"`. */
function isSplit(frame: JsonObject): frame is { columns: unknown[]; data: unknown[][] } {
  const { columns, data } = frame;
  return (
    Object.keys(frame).every((key) => ['columns', 'index', 'data'].includes(key)) &&
    Array.isArray(columns) &&
    Array.isArray(data) &&
    data.every((row) => Array.isArray(row) && row.length === columns.length)
  );
}

export interface Frame {
  rows: number;
  recordAt(row: number): JsonObject;
}

/** The records of a data frame that pandas' `to_json` wrote as one object. Undefined for any other value. */
export function frameOf(value: unknown): Frame | undefined {
  if (!isObject(value)) return undefined;
  if (isSplit(value)) {
    const { columns, data } = value;
    return {
      rows: data.length,
      recordAt: (row) => Object.fromEntries(columns.map((name, at) => [name, data[row]![at]])),
    };
  }
  const numbers = rowNumbersOf(value);
  if (!numbers) return undefined;
  const columns = Object.entries(value as Record<string, JsonObject>);
  return {
    rows: numbers.length,
    recordAt: (row) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[numbers[row]!]])),
  };
}
