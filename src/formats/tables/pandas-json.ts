import { isObject, type JsonObject } from '../../shared/objects.ts';
import { isUsualName } from '../dialect/header.ts';

const ROW_NUMBER = /^\d+$/;

/** `{"id": {"0": 7, "1": 8}, "name": {...}}`: columns with names, each over the same row numbers. */
function areNumberedColumns(frame: JsonObject, rows: readonly string[]): boolean {
  const hasThem = (column: unknown): boolean =>
    isObject(column) && Object.keys(column).length === rows.length && rows.every((row) => Object.hasOwn(column, row));
  const fits = rows.every((row) => ROW_NUMBER.test(row)) && Object.values(frame).every(hasThem);
  return fits && Object.keys(frame).some((name) => !ROW_NUMBER.test(name));
}

/** `{"id": [7, 8], "name": [...]}`. Only its names tell it from a map, such as one from each class to its examples. */
function areListedColumns(frame: JsonObject, rows: number): boolean {
  const names = Object.keys(frame);
  const isColumn = (list: unknown): boolean => Array.isArray(list) && list.length === rows && !isObject(list[0]);
  return names.length > 1 && rows > names.length && Object.values(frame).every(isColumn) && names.some(isUsualName);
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

/** The records of a data frame that was saved as one object. Undefined for any other value. */
export function frameOf(value: unknown): Frame | undefined {
  if (!isObject(value)) return undefined;
  if (isSplit(value)) {
    const { columns, data } = value;
    return {
      rows: data.length,
      recordAt: (row) => Object.fromEntries(columns.map((name, at) => [name, data[row]![at]])),
    };
  }
  const columns = Object.entries(value as Record<string, JsonObject>);
  const numbers = typeof columns[0]?.[1] === 'object' ? Object.keys(columns[0][1] ?? {}) : [];
  if (numbers.length === 0 || !(areNumberedColumns(value, numbers) || areListedColumns(value, numbers.length)))
    return undefined;
  return {
    rows: numbers.length,
    recordAt: (row) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[numbers[row]!]])),
  };
}
