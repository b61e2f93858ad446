/** How a cell becomes a code. A label is 1 when it is above zero, else 0. */
export type CellKind = 'integer' | 'name' | 'label';

export interface CellColumn {
  name: string;
  kind: CellKind;
}

/** The order of an ID list's columns. `name id name` has a second name, by which items join entities. */
export type ListColumns = 'name id' | 'name id name' | 'id name';

/** Gives the columns `id` and `name`, and `joinName` where the list has a third column. */
export interface IdListReading {
  format: 'id-list';
  /** What the layout's convention is. The file's own content overrules it. */
  usualColumns?: ListColumns;
  /** What the config says. Nothing overrules it. */
  columns?: ListColumns;
}

export interface RowsReading {
  format: 'rows';
  columns: readonly CellColumn[];
  /** Set where a rating or a weight follows these columns, so that a first column that counts up is no index. */
  endsInValues?: boolean;
  /** Whether to give `Content.cells` too, where rows have further cells, such as ratings and times. */
  everyColumn?: boolean;
}

/**
 * How the cells of a row fit each other. Each is `BLANK` where the row gives no answer, or no tags.
 * - `length` counts the items of a list, or the words of a text.
 * - `choice`, of an answer and its options, has a bit for each way in which the answer names one of them.
 * - `offset`, of a context, offsets and answers, is 0 where all fit, and else a `MisplacedAnswer` as JSON.
 */
export type Measure = 'length' | 'choice' | 'offset';

/** `nearest` is -1 where the context lacks the answer. */
export type MisplacedAnswer = [answer: string, stated: number, nearest: number];

export interface TableColumn {
  /** The column's name in `Content`. */
  as: string;
  /** Its name in the file. Only text has several. */
  from: readonly string[];
  /**
   * An `id` must be there, a `reference` may be blank, and both read `12.0` as 12. A `name` is exact text.
   * `text` joins all of `from`, and so does `chat`, without the system's turns.
   * `filled` is 1 where any of `from` holds text, and spares the memory of the text itself.
   */
  kind: 'id' | 'reference' | 'name' | 'text' | 'chat' | 'filled' | 'label' | Measure;
}

/** Files that are tables without looking like one. formats/forms/ gives each its columns. */
export const TABLE_FORMS = [
  'lines',
  'sentences',
  'tokens',
  'map',
  'user and items',
  'pair and items',
  'count and items',
  'items',
  'statements',
  'fasttext',
  'aspects',
  'fasta',
  'trec topics',
  'trec documents',
] as const;
export type TableForm = (typeof TABLE_FORMS)[number];

/** In the `choice` measure, the bits of an answer that counts its options from 0, and from 1. */
export const WAYS_BY_NUMBER = 0b11000;

/** How the values of one column are written, where a descriptor says so. */
export interface CellSpelling {
  column: string;
  /** In place of the table's. */
  missingValues?: readonly string[];
  /** Set where an empty cell is no missing value, and so a value of the wrong type. */
  isNeverEmpty?: boolean;
  trueValues?: readonly string[];
  falseValues?: readonly string[];
  /** Set where the cells are numbers, whatever zeros lead them. With `hasUnit`, `$5` and `5%` are 5. */
  number?: { groupMark?: string; decimalMark?: string; hasUnit?: boolean };
}

/** What a config or a descriptor says of how a table is written. */
export interface TableDialect {
  form?: TableForm;
  delimiter?: string;
  /** The line of the header, which `header` then renames, or 0 where every line is a row. Nothing is guessed of it. */
  headerLine?: number;
  /** Beside `headerLine`: the mark that quotes a cell, in place of `"`. Empty where none does. */
  quote?: string;
  /** The names of the columns, for a file without a header. */
  header?: readonly string[];
  /** RecBole's header, where each name has a type, as in `user_id:token`. Columns go by the name alone. */
  typedHeader?: boolean;
  /** Where the rows stand in a document. In JSON: a key, or a path such as `data[].paragraphs[].qas`. */
  member?: string;
  decimal?: '.' | ',';
  /** Cells that stand for no value, besides the blank one. */
  missingValues?: readonly string[];
  spellings?: readonly CellSpelling[];
  /** Set where `#note` among rows of text is a comment, and no hashtag. */
  hasComments?: boolean;
  /** Reads the file as a descriptor's tool does: every line is a row, names match exactly, and `1,000` is no number. */
  isStrict?: boolean;
  /** Set where the schema takes only digits for an integer, and not `1.0`. */
  hasPlainIntegers?: boolean;
  /** Set where an empty line is a bad row. */
  hasNoEmptyLines?: boolean;
}

export interface TableReading extends TableDialect {
  format: 'table';
  columns: readonly TableColumn[];
  /** A JSON Schema for each row: its path, or the schema itself where a descriptor gave it. */
  schema?: string | object;
  /** Whether to give `Content.cells` too. */
  everyColumn?: boolean;
  /** Set where a row is multiple choice. `options` is one column of lists, or a column for each option. */
  choices?: { answer: string; options: readonly string[] };
  /** Gives a row for each `item` in a column of lists. `beside` has the columns that go with it, by their new names. */
  listed?: { list: string; beside?: Readonly<Record<string, string>> };
}

/** A RecBole atomic file. `user` stands for its `user_id:token`, unless `fields` gives another name. */
export function typedTable(
  columns: readonly string[],
  fields: Readonly<Record<string, string | undefined>> = {},
): TableReading {
  return {
    format: 'table',
    typedHeader: true,
    columns: columns.map((as) => ({ as, from: [fields[as] ?? `${as}_id`], kind: 'id' })),
  };
}

/** A row of numbers for each ID. Gives `Content.vectors`. */
export interface VectorsReading {
  format: 'vectors';
  /** The column of a table that holds a list in each row. Without it, the file is the matrix. */
  column?: string;
  /** Whether to keep every value, as a model needs and an audit doesn't. */
  keepValues?: boolean;
}

/** An array, or a text file with a line for each of its rows. */
export interface ArrayReading {
  format: 'array';
  /**
   * `labels` gives the columns `label`, `class` and `id`, and `edges` gives `source` and `target`. `ids` and a `mask` give `id`.
   * The `sizes` of groups, or the `bounds` between them, give a row for each member, with its group as `label`. `rows` are only counted.
   */
  holds: 'rows' | 'labels' | 'edges' | 'ids' | 'mask' | 'sizes' | 'bounds';
  /** Set where the rows lie along the second axis, as in a list of edges that is 2 by n. */
  isTransposed?: boolean;
  /** For `edges` whose ends are two arrays: the member with the targets, and whether the sources are given as `bounds`. */
  targets?: { member: string; followBounds: boolean };
  /** Set where `label` is each row's group. Gives a row for each group instead, with the number of its members. */
  countsMembers?: boolean;
  /** The column to read, where each is a split of its own. */
  fold?: number;
  /** What its `ids` call the first row, or its labels the first group. They are read as counting from 0. */
  countsFrom?: 0 | 1;
}

export interface LogReading {
  format: 'log';
  epochCap?: number;
  patience?: number;
}

/** Each path is one row, as an image is. Gives the column `bytes`, which stands for its checksum and is blank for an empty file. */
export interface FileReading {
  format: 'file';
  /** The tables that name the files. It then gives the column `name`. */
  namedIn?: readonly string[];
  /** Whether each lies in the folder of its class. It then gives the column `folder`. */
  hasClassFolders?: boolean;
}

/** What discovery says about a file, so that the engine can pick its reader. */
export type Reading = {
  /** The array or the list to read, in a file that holds several. */
  member?: string;
} & (
  | IdListReading
  | RowsReading
  | TableReading
  | VectorsReading
  | ArrayReading
  | LogReading
  | FileReading
  /** Lines of `user item item ...`. Gives the columns `user` and `item`. */
  | { format: 'adjacency' }
  /** A pickled or saved SciPy matrix. Gives a row and a column for each stored value that is not zero. */
  | { format: 'matrix'; columns: readonly [string, string] }
);

/** The reading that also gives `Content.cells`. It is the same object where that adds nothing. */
export function withEveryColumn(reading: Reading): Reading {
  const hasColumns = reading.format === 'table' || reading.format === 'rows';
  return hasColumns && !reading.everyColumn ? { ...reading, everyColumn: true } : reading;
}
