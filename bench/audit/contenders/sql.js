// Each file is parsed once, with its types given, into a table. Each column of a check's query is one check's count,
// named "RULE SUBJECT" as in benchlint's report.

const LISTS = { users: 'user', items: 'item', entities: 'entity', relations: 'relation' };
const SPLITS = ['train', 'valid', 'test'];
const PLAIN = "auto_detect = false, quote = '', escape = ''";

const lacking = (table, column, list) =>
  `(SELECT count(*) FROM ${table} ANTI JOIN ${list} ON ${table}.${column} = ${list}.id)`;
const repeats = (table) => `(SELECT count(*) FROM ${table}) - (SELECT count(*) FROM (SELECT DISTINCT * FROM ${table}))`;

function graphTables(folder) {
  const lists = Object.entries(LISTS).map(
    ([list, noun]) => `${list} AS FROM read_csv('${folder}/${noun}_list.txt', ${PLAIN}, delim = ' ', header = true,
      columns = {name: 'VARCHAR', id: 'INTEGER'})`,
  );
  const splits = SPLITS.map(
    (split) => `${split} AS SELECT ids[1] AS usr, unnest(ids[2:]) AS item FROM (
      SELECT string_split(line, ' ')::INTEGER[] AS ids
      FROM read_csv('${folder}/${split}.txt', ${PLAIN}, header = false, columns = {line: 'VARCHAR'}))`,
  );
  const triples = `triples AS FROM read_csv('${folder}/kg_final.txt', ${PLAIN}, delim = ' ', header = false,
    columns = {head: 'INTEGER', relation: 'INTEGER', tail: 'INTEGER'})`;
  // An item's own entity has its name, and of several such, its ID.
  const own = `own AS SELECT items.id AS item, count(entities.id) AS fits,
      CASE WHEN bool_or(entities.id = items.id) THEN items.id ELSE min(entities.id) END AS entity
    FROM items LEFT JOIN entities USING (name) GROUP BY items.rowid, items.id`;
  return [...lists, ...splits, triples, own];
}

const listChecks = (list) => `SELECT
  count(*) - count(DISTINCT id) AS "keys/unique-ids ${list}",
  count(*) - count(DISTINCT id) + (SELECT count(DISTINCT id) FROM ${list} WHERE id NOT BETWEEN 0 AND
    (SELECT count(*) - 1 FROM ${list})) AS "keys/contiguous-ids ${list}",
  count(name) - count(DISTINCT name) AS "keys/unique-names ${list}",
  count(*) - count(name) AS "keys/non-blank-names ${list}"
  FROM ${list}`;

const splitChecks = (split, suffix = '') => `SELECT
  ${repeats(split)} AS "keys/unique-rows ${split}",
  ${lacking(split, 'usr', 'users')} AS "keys/in-range ${split} user${suffix}",
  ${lacking(split, 'item', 'items')} AS "keys/in-range ${split} item${suffix}"`;

const TRIPLE_CHECKS = `SELECT
  ${repeats('triples')} AS "keys/unique-rows triples",
  ${lacking('triples', 'head', 'entities')} AS "keys/in-range triples head",
  ${lacking('triples', 'relation', 'relations')} AS "keys/in-range triples relation",
  ${lacking('triples', 'tail', 'entities')} AS "keys/in-range triples tail"`;

const disjoint = (earlier, later) => `SELECT count(*) AS "splits/disjoint ${earlier} and ${later}"
  FROM (SELECT DISTINCT * FROM ${later} SEMI JOIN ${earlier} USING (usr, item))`;

const HELD_OUT = '(FROM valid UNION ALL FROM test) AS held_out';

const seenInTraining = (column, subject) => `SELECT count(*) AS "splits/seen-in-training ${subject}"
  FROM (SELECT DISTINCT ${column} FROM ${HELD_OUT}) ANTI JOIN (SELECT DISTINCT ${column} FROM train) USING (${column})`;

const NOT_IN_GRAPH = `WITH
  people AS (SELECT users.id AS usr, entities.id AS entity FROM users JOIN entities USING (name)),
  links AS (SELECT usr, tail AS entity FROM triples JOIN people ON head = entity
    UNION ALL SELECT usr, head FROM triples JOIN people ON tail = entity),
  stated AS (SELECT usr, item FROM links JOIN own USING (entity))
  SELECT count(*) AS "splits/not-in-graph held-out likes"
  FROM (SELECT DISTINCT * FROM ${HELD_OUT} SEMI JOIN stated USING (usr, item))`;

const IDENTITY_CHECKS = `SELECT
  ${lacking('items', 'id', 'entities')} AS "keys/item-is-legal-entity items",
  (SELECT count(*) FROM own WHERE entity IS NULL) AS "identity/item-has-entity items",
  (SELECT count(*) FROM own WHERE fits > 1 OR entity IN (SELECT entity FROM own GROUP BY entity HAVING count(*) > 1))
    AS "identity/one-to-one items",
  (SELECT count(*) FROM items ANTI JOIN entities USING (id, name)) AS "identity/item-is-entity items",
  (SELECT count(*) FROM own ANTI JOIN triples AS heads ON entity = heads.head
    ANTI JOIN triples AS tails ON entity = tails.tail WHERE entity IS NOT NULL) AS "identity/item-has-facts items"`;

const BETWEEN_SPLITS = [
  disjoint('train', 'valid'),
  disjoint('train', 'test'),
  disjoint('valid', 'test'),
  seenInTraining('usr', 'users'),
  seenInTraining('item', 'items'),
];

const GRAPH_CHECKS = [
  ...Object.keys(LISTS).map(listChecks),
  ...SPLITS.map((split) => splitChecks(split)),
  TRIPLE_CHECKS,
  ...BETWEEN_SPLITS,
  NOT_IN_GRAPH,
  IDENTITY_CHECKS,
];

const ITEM_TABLE = `items AS FROM read_csv('items.csv', auto_detect = false, header = true,
  columns = {id: 'INTEGER', name: 'VARCHAR'})`;

const RATING_TABLE = `ratings AS FROM read_csv('ratings.csv', auto_detect = false, header = true,
  columns = {user_id: 'INTEGER', item_id: 'INTEGER', rating: 'DOUBLE', timestamp: 'BIGINT', device: 'VARCHAR'})`;

const RATING_CHECKS = `SELECT
  (SELECT count(*) FROM ratings WHERE (user_id >= 0 AND item_id >= 0 AND rating BETWEEN 0.5 AND 5 AND timestamp >= 0
    AND device IN ('web', 'phone', 'tv')) IS NOT TRUE) AS "schema/rows ratings",
  ${repeats('(SELECT user_id, item_id FROM ratings)')} AS "keys/unique-rows ratings",
  ${lacking('ratings', 'item_id', 'items')} AS "keys/in-range ratings item_id"`;

const ITEM_CHECKS = `SELECT
  count(*) - count(DISTINCT id) AS "keys/unique-ids items",
  count(*) - count(name) AS "keys/non-blank-names items"
  FROM items`;

// Titles may repeat, so only declared names are held to it.
const UNIQUE_NAMES = 'SELECT count(name) - count(DISTINCT name) AS "keys/unique-names items" FROM items';

const UNDECLARED_TABLES = [
  "users AS SELECT user_id AS id FROM read_csv('users.csv')",
  "items AS SELECT item_id AS id, title AS name FROM read_csv('items.csv')",
  ...SPLITS.map((split) => `${split} AS SELECT user_id AS usr, item_id AS item FROM '${split}.parquet'`),
];

const UNDECLARED_CHECKS = [...SPLITS.map((split) => splitChecks(split, '_id')), ...BETWEEN_SPLITS];

const LABELLED_FILES = { train: 'train', valid: 'validation', test: 'test' };

const labelledRows = (folder) =>
  Object.entries(LABELLED_FILES)
    .map(
      ([split, file]) => `SELECT '${split}' AS split, * FROM read_json(${folder} || '/${file}.jsonl',
      format = 'newline_delimited', columns = {id: 'VARCHAR', text: 'VARCHAR', label: 'VARCHAR'})`,
    )
    .join(' UNION ALL ');

// The diff needs a key, so a repeated ID is an error.
const LABELLED_TABLES = [
  `head AS ${labelledRows("'.'")}`,
  `base AS ${labelledRows("getvariable('base')")}`,
  "keyed AS SELECT CASE WHEN count(*) > count(DISTINCT id) THEN error('An ID repeats.') END FROM head",
];

const sharedTexts = (earlier, later) => `SELECT count(DISTINCT text) AS "splits/no-shared-text ${earlier} and ${later}"
  FROM head SEMI JOIN (FROM head WHERE split = '${earlier}') USING (text) WHERE split = '${later}'`;

const LABELLED_DIFF = `SELECT
  count(*) FILTER (base.id IS NULL) AS "changes added",
  count(*) FILTER (head.id IS NULL) AS "changes removed",
  count(*) FILTER (head.label <> base.label OR head.text <> base.text) AS "changes edited"
  FROM head FULL JOIN base ON head.id = base.id AND head.split = base.split`;

const LABELLED_CHECKS = [
  sharedTexts('train', 'valid'),
  sharedTexts('train', 'test'),
  sharedTexts('valid', 'test'),
  LABELLED_DIFF,
];

/** For each kind of data, the file sets in turn. Paths are relative to the data's folder. */
export const PLANS = {
  release: ['kg/homo', 'kg/publish', 'kg/1hop', 'kg/2hop'].map((set) => ({
    set,
    tables: graphTables(set),
    checks: GRAPH_CHECKS,
  })),
  ratings: [
    { set: 'items', tables: [ITEM_TABLE], checks: [ITEM_CHECKS, UNIQUE_NAMES] },
    { set: 'ratings', tables: [RATING_TABLE], checks: [RATING_CHECKS] },
  ],
  labelled: [{ set: 'splits', tables: LABELLED_TABLES, checks: LABELLED_CHECKS }],
  undeclared: [
    { set: 'splits', tables: UNDECLARED_TABLES, checks: UNDECLARED_CHECKS },
    { set: 'items', tables: [], checks: [ITEM_CHECKS] },
  ],
};
