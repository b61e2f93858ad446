import { ADJACENCY, fixture, INTERACTIONS, ITEMS, LIST, MATRIX, NAMED_TRIPLES, RATINGS, TRIPLES } from './reading.ts';

/**
 * One clean file for each reader. A new reader joins the shared suite and the fuzzing by an entry here.
 * In a grid, a number is a cell that pandas or a spreadsheet may spell in its own way.
 */
export const GRIDS = [
  {
    name: 'ID list',
    reading: LIST,
    delimiter: ' ',
    header: ['org_id', 'remap_id'],
    grid: [
      ['Café Müller', 0],
      ['0553092626', 1],
      ['Apollo 13', 2],
      ['it’s 5 €', 3],
    ],
    rows: ['0|Café Müller', '1|0553092626', '2|Apollo 13', '3|it’s 5 €'],
  },
  {
    name: 'item list',
    reading: LIST,
    delimiter: '\t',
    header: ['org_id', 'remap_id', 'freebase_id'],
    grid: [
      ['N7', 0, 'Café Müller'],
      ['0553092626', 1, 'm.01'],
      ['N9', 2, 'Apollo 13 crew'],
    ],
    rows: ['0|N7|Café Müller', '1|0553092626|m.01', '2|N9|Apollo 13 crew'],
  },
  {
    name: 'list with the ID first',
    reading: { ...LIST, usualColumns: 'id name' },
    delimiter: '\t',
    header: ['id', 'name'],
    grid: [
      [0, 'Zoë'],
      [1, 'Bob Stone'],
      [2, 'co'],
    ],
    rows: ['0|Zoë', '1|Bob Stone', '2|co'],
  },
  {
    name: 'adjacency',
    reading: ADJACENCY,
    delimiter: ' ',
    header: ['user', 'items'],
    grid: [
      [0, 5, 12, 7],
      [1, 300],
      [4, 2, 0],
    ],
    rows: ['0|5', '0|12', '0|7', '1|300', '4|2', '4|0'],
  },
  {
    name: 'triples',
    reading: TRIPLES,
    delimiter: ' ',
    header: ['head', 'relation', 'tail'],
    grid: [
      [0, 1, 7],
      [2, 0, 300],
      [5, 1, 0],
    ],
  },
  {
    name: 'named triples',
    reading: NAMED_TRIPLES,
    delimiter: '\t',
    header: ['head', 'relation', 'tail'],
    grid: [
      [12, 'born_in', 'Köln'],
      [7, 'born_in', '00260881'],
      [40, 'likes', 'Köln'],
    ],
  },
  {
    name: 'ratings',
    reading: RATINGS,
    delimiter: '\t',
    header: ['user', 'item', 'label'],
    grid: [
      [0, 32, 4.5],
      [0, 20, 0],
      [3, 21, 1],
    ],
    rows: ['0|32|1', '0|20|0', '3|21|1'],
  },
  {
    name: 'RecBole',
    reading: INTERACTIONS,
    delimiter: '\t',
    needsHeader: true,
    header: ['user_id:token', 'item_id:token', 'rating:float'],
    grid: [
      [6, 'Café', 3.5],
      [38, '007', 5],
      [6, 'b2', 1],
    ],
    rows: ['6|Café', '38|007', '6|b2'],
  },
  {
    name: 'CSV',
    path: 'items.csv',
    reading: { ...ITEMS, schema: 'item.json' },
    files: { 'item.json': { properties: { id: { type: 'integer' }, price: { type: 'number', maximum: 20 } } } },
    delimiter: ',',
    needsHeader: true,
    header: ['id', 'name', 'price'],
    grid: [
      [7, 'Café Müller', 1.5],
      [12, '007', 19.25],
      [3, 'it’s 5 €', 2],
    ],
    rows: ['7|Café Müller', '12|007', '3|it’s 5 €'],
  },
].map((sample) => ({ rows: sample.grid.map((cells) => cells.join('|')), ...sample }));

export function textOf({ header, grid, delimiter }) {
  return [...(header ? [header] : []), ...grid].map((cells) => `${cells.join(delimiter)}\n`).join('');
}

const RECORDS = ['{"id": 7, "name": "Café \\"M\\" ]"}', '{"id": 12.0, "name": "007", "tags": [{"a": "}"}]}'];
const RECORD_ROWS = ['7|Café "M" ]', '12|007'];

export const TEXTS = [
  ...GRIDS.map((sample) => ({
    ...sample,
    data: textOf(sample),
    repeated: (times) => textOf({ ...sample, grid: Array(times).fill(sample.grid).flat() }),
  })),
  ...[
    { name: 'JSON Lines', path: 'items.jsonl', write: (records) => `${records.join('\n')}\n` },
    { name: 'JSON', path: 'items.json', write: (records) => `[\n${records.join(',\n')}\n]\n` },
  ].map(({ write, ...sample }) => ({
    ...sample,
    reading: ITEMS,
    rows: RECORD_ROWS,
    data: write(RECORDS),
    repeated: (times) => write(Array(times).fill(RECORDS).flat()),
  })),
];

export const PAIRS = ['0|1', '0|3', '2|0', '3|3'];

export const BINARIES = [
  { name: 'pickle', path: 'new/csr-matrix-5.pkl', reading: MATRIX, rows: PAIRS },
  { name: 'old pickle', path: 'old/coo-matrix-2.pkl', reading: MATRIX, rows: PAIRS },
  { name: 'npz', path: 'old/csr-matrix.npz', reading: MATRIX, rows: PAIRS },
  { name: 'npy', path: 'arrays/triples-int64.npy', reading: TRIPLES, rows: ['0|1|7', '2|0|300', '5|1|0'] },
  { name: 'Parquet', path: 'parquet/items-snappy.parquet', reading: ITEMS, rows: ['7|007', '8|Café', '9|a, b'] },
].map((sample) => ({ ...sample, data: fixture(sample.path) }));
