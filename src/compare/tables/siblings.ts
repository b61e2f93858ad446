import { groupBy } from '../../shared/lists.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { addressOf } from '../id-names.ts';
import type { ComparedTable } from './compared-table.ts';
import { hasCells } from './table.ts';

/** Each is read for the sake of another table, so a few stand for all. */
const MOST_SIBLINGS = 2;

/** A table's path with each of its words left out in turn, and then each of its folders. */
function patternsOf({ versions: [{ pieces }] }: ComparedTable): string[] {
  const address = addressOf(pieces[0]!);
  const patterns = [address.split(/([/._-])/), address.split(/(\/)/)].flatMap((words) =>
    words.map((word) => words.map((own) => (own === word ? '*' : own)).join('')),
  );
  // Without its whole name, any file of the folder would be like it.
  return hasCells(pieces[0]!.part) ? [...new Set(patterns)].filter((one) => baseNameOf(one) !== '*') : [];
}

/** For each of the `changed` tables, some whose path differs in one word, such as a language. */
export function siblingsAmong(
  all: readonly ComparedTable[],
  changed: readonly ComparedTable[],
): Map<ComparedTable, ComparedTable[]> {
  const entries = all.flatMap((table) => patternsOf(table).map((pattern) => ({ pattern, table })));
  const alike = new Map(
    groupBy(entries, ({ pattern }) => pattern).map((same) => [same[0].pattern, same.slice(0, MOST_SIBLINGS + 1)]),
  );
  return new Map(
    changed.map((table) => {
      const others = patternsOf(table).flatMap((pattern) => alike.get(pattern)!.map((entry) => entry.table));
      return [table, [...new Set(others)].filter((other) => other !== table).slice(0, MOST_SIBLINGS)];
    }),
  );
}
