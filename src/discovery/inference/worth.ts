import { isDataFile, isNamedAsTable } from '../data-files.ts';
import type { SetReference } from '../tables/set-spec.ts';
import { isSplit, pathsOf } from '../tables/spec.ts';
import type { Candidate } from './candidate.ts';
import { inferred } from './candidate.ts';
import { areRare, hasHeader, isProse, isScalar, namesOf, repeatsIn } from './columns.ts';
import { hasLabelledForm, isBinaryArray } from './examine.ts';

const FEWEST_ROWS = 20;

/** The names of the tables that a target such as `movies` or `movies.id` may lie in. */
function namesIn(target: string): string[] {
  return target.split('.').map((_, at, parts) => parts.slice(0, at + 1).join('.'));
}

/** The tables whose keys or joins are worth a check. */
export function worthDeclaring(tables: readonly Candidate[], references: readonly SetReference[]): Candidate[] {
  const targets = new Set(
    [
      ...references.map(({ target }) => target),
      ...tables.flatMap(({ spec }) => spec.joins.map(({ to }) => to)),
    ].flatMap(namesIn),
  );
  return tables.filter(({ spec }) => {
    const { id, key, text, unique, dialect, joins } = spec;
    if (joins.length > 0 || targets.has(spec.name)) return true;
    if (spec.columns?.some(({ is }) => is !== 'label')) return true;
    if (isSplit(spec) || spec.splitBy) return (key ?? text ?? unique) !== undefined;
    return (id ?? key ?? unique) !== undefined && dialect.form !== 'lines';
  });
}

/** By its format or its header. Every row must then be readable. */
function isSurelyTable({ spec, profiles: [profile] }: Candidate): boolean {
  const isHeaded = hasHeader(profile!) && profile!.columns.length > 1 && !spec.dialect.form;
  return pathsOf([spec]).every(
    (path) => isNamedAsTable(path) || (isHeaded && isDataFile(path) && !isBinaryArray(path)),
  );
}

/** Whether a table that promises nothing else is checked for its form. That alone is no audit, unless it finds damage or the form pairs texts with labels. */
export function isHeldToItsForm(table: Candidate, isAlone: boolean): boolean {
  const { profiles } = table;
  if (hasLabelledForm(table.spec) || profiles.some((profile) => !profile || profile.breaksOff)) return true;
  return isSurelyTable(table) && profiles.some((profile) => profile!.badRows || (!isAlone && profile!.rows > 0));
}

/** Without a header or a syntax, only the rows say how many cells a row has. Lists of any length are no fault. */
export function isRagged({ spec, profiles: [profile] }: Candidate): boolean {
  if (spec.witness.by !== 'inferred' || isSplit(spec) || spec.dialect.form || !profile?.columns.length) return false;
  const { rows, badRows = 0 } = profile;
  return !hasHeader(profile) && badRows > 1 && !areRare(badRows, rows + badRows);
}

/** Where nothing else was found, a table with a header is still held to its form, and one with texts to distinct rows. */
export function lastResorts(tables: readonly Candidate[]): Candidate[] {
  return tables.filter(({ spec, profiles: [profile] }) => {
    if (!profile || profile.rows < FEWEST_ROWS || isSplit(spec) || spec.dialect.form) return false;
    if (spec.columns?.some(({ is }) => is === 'label')) return true;
    const columns = profile.columns.filter(isScalar);
    // A text tells rows apart by itself, where the other columns hold lists.
    const hasText = columns.some(isProse);
    const isSheet = hasHeader(profile) || (hasText && pathsOf([spec]).every(isNamedAsTable));
    if (!isSheet || (hasText ? profile.columns : columns).length < 2) return false;
    // Measurements may well be equal, and rows that differ only in their lists or objects are no repeats.
    if (!hasText || repeatsIn(columns) > 2 * repeatsIn(profile.columns)) return true;
    spec.unique = [namesOf(columns)];
    spec.why.unique = inferred('It has no ID, so whole rows were compared.');
    return true;
  });
}
