import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mix, Random } from '../../src/shared/random.ts';

const TABLES_PER_FOLDER = 100;
const ROWS = 30;

/** CSVs with no config. Each has a key, a name, a figure, and a column that refers to the key of the table before it. */
export function writeSmallTables(folder: string, tables: number): void {
  const random = new Random(1);
  const idOf = (table: number, row: number): string => `k${(mix(table * ROWS + row) >>> 0).toString(36)}`;
  for (let table = 0; table < tables; table++) {
    const part = join(folder, `part${Math.floor(table / TABLES_PER_FOLDER)}`);
    const parent = table % TABLES_PER_FOLDER === 0 ? table : table - 1;
    const rows = Array.from(random.permutation(ROWS), (row) =>
      [
        idOf(table, row),
        `name ${random.below(2 ** 30).toString(36)}`,
        random.below(1000),
        idOf(parent, random.below(ROWS)),
      ].join(),
    );
    mkdirSync(part, { recursive: true });
    writeFileSync(join(part, `topic${table}.csv`), `id,name,amount,topic${parent}_id\n${rows.join('\n')}\n`);
  }
}
