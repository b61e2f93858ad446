import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeText } from '../../scripts/generator/write.ts';
import { Random } from '../../src/shared/random.ts';

const ITEMS = 50_000;
const RATINGS_PER_USER = 50;
const ROWS_PER_FAULT = 10_007;
const DEVICES = ['web', 'phone', 'tv'];

const CONFIG = `version: 1
tables:
  items: { path: items.csv, id: item_id, name: sku }
  ratings:
    path: ratings.csv
    key: [user_id, item_id]
    references: { item_id: items }
    schema: rating.schema.json
`;

const SCHEMA = {
  type: 'object',
  required: ['user_id', 'item_id', 'rating', 'timestamp', 'device'],
  properties: {
    user_id: { type: 'integer', minimum: 0 },
    item_id: { type: 'integer', minimum: 0 },
    rating: { type: 'number', minimum: 0.5, maximum: 5 },
    timestamp: { type: 'integer', minimum: 0 },
    device: { enum: DEVICES },
  },
};

function* itemLines(): Iterable<string> {
  yield 'item_id,sku\n';
  for (let item = 0; item < ITEMS; item++) yield `${item},sku-${item.toString(36)}\n`;
}

/** Now and then a row has a rating off the scale, an unknown item or the last row's key, so that no count is 0. */
function* ratingLines(rows: number, editedRow: number): Iterable<string> {
  const random = new Random(1);
  yield 'user_id,item_id,rating,timestamp,device\n';
  for (let row = 0, item = 0; row < rows; row++) {
    const fault = row % ROWS_PER_FAULT;
    if (fault !== 1) item = (item + 1 + random.below(ITEMS / RATINGS_PER_USER)) % ITEMS;
    const key = `${Math.floor(row / RATINGS_PER_USER)},${fault === 2 ? ITEMS + item : item}`;
    const rating = fault === 3 ? 10 : (1 + random.below(10)) / 2;
    const time = 1_600_000_000 + random.below(1e8);
    const device = random.below(DEVICES.length) + Number(row === editedRow);
    yield `${key},${rating.toFixed(1)},${time},${DEVICES[device % DEVICES.length]}\n`;
  }
}

/** `isEdited` gives the middle row another device. */
export function writeRatings(folder: string, rows: number, isEdited: boolean): void {
  writeFileSync(join(folder, 'benchlint.yml'), CONFIG);
  writeFileSync(join(folder, 'rating.schema.json'), JSON.stringify(SCHEMA, null, 2));
  writeText(join(folder, 'items.csv'), itemLines());
  writeText(join(folder, 'ratings.csv'), ratingLines(rows, isEdited ? rows >> 1 : -1));
}
