import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  scanJson,
  scanJsonLines
} from "./chunk-BCM53VV6.js";
import {
  NPY_MAGIC,
  readNpyHeader,
  takeExactly,
  truncated,
  valueCount,
  valueReader
} from "./chunk-BYWRAV34.js";
import {
  codeOf,
  textOf
} from "./chunk-RKHJZ6VJ.js";
import {
  findColumn
} from "./chunk-CEGW7JFQ.js";
import {
  Tally,
  noRows,
  quotedRow
} from "./chunk-HUUOIJPZ.js";
import {
  ByteReader,
  peekBytes
} from "./chunk-4FU4FMTK.js";
import {
  IntColumn,
  LARGEST_PLAIN_CODE,
  NONE,
  RowLines
} from "./chunk-JPHKBJNO.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  figure,
  listed,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/formats/tables/array.ts
var BATCH_BYTES = 2 ** 20;
var MOST_NAMED_COLUMNS = 2 ** 16;
async function scanValues(reader, array, names, sink, path) {
  const { type, columnMajor } = array;
  const rows = array.shape[0];
  const width = valueCount(array.shape.slice(1));
  if (width > MOST_NAMED_COLUMNS)
    throw new Problem(
      `The array has more than the limit of ${figure(MOST_NAMED_COLUMNS)} columns that can be named.`,
      "Declare it with `same-ids-as` alone.",
      { path }
    );
  const header = Array.from({ length: width }, (_, column) => names[column] ?? String(column));
  sink.header(header, false);
  const batchRows = columnMajor ? rows : Math.ceil(BATCH_BYTES / (width * type.size));
  for (let done = 0; done < rows; done += batchRows) {
    const count = Math.min(batchRows, rows - done);
    const read = valueReader(type, await takeExactly(reader, count * width * type.size, path));
    for (let row = 0; row < count; row++) {
      sink.cells(header.map((_, column) => read(columnMajor ? column * count + row : row * width + column)));
    }
  }
}
async function scanArray({ chunks, path }, names, sink) {
  const reader = new ByteReader(chunks);
  try {
    const array = await readNpyHeader(reader, path);
    if (array.shape.length === 0 || valueCount(array.shape) === 0) throw noRows(path);
    const dataEnd = reader.offset + valueCount(array.shape) * array.type.size;
    if (sink) await scanValues(reader, array, names, sink, path);
    let end = reader.offset;
    for await (const chunk of reader.rest()) end += chunk.length;
    if (end < dataEnd) throw truncated(path);
    if (array.shape[0] > LARGEST_PLAIN_CODE) {
      throw new Problem(`It has more rows than the limit of ${figure(LARGEST_PLAIN_CODE)}.`, "Save it in shards.", {
        path
      });
    }
    return array.shape;
  } finally {
    await reader.close();
  }
}

// src/formats/tables/table-builder.ts
var MOST_NAMES_SHOWN = 12;
function faultOf(kind, value) {
  const text = textOf(value)?.trim();
  if (text === void 0) return "holds a list or an object";
  if (text === "") return "is blank";
  return `holds ${quoted(text)}, ${kind === "label" ? "which is no number" : "a float too large to be an exact ID"}`;
}
var TableBuilder = class {
  #input;
  #declared;
  #validator;
  #columns;
  #codes;
  /** For each declared column, the values of its cells in the current record. */
  #values;
  #rowLines = new RowLines(1);
  #badRows;
  #positions = [];
  /** For objects: the key that each wanted name turned out to have. */
  #keys = /* @__PURE__ */ new Map();
  #firstKeys;
  #hasLines = true;
  #records = 0;
  #rows = 0;
  constructor(input, declared, validator) {
    this.#input = input;
    this.#declared = declared;
    this.#validator = validator;
    this.#columns = declared.map(() => new IntColumn());
    this.#codes = new Int32Array(declared.length);
    this.#values = declared.map(({ from }) => from.map(() => void 0));
    this.#badRows = new Tally(input.codebook);
  }
  header(names, cellsAreText) {
    this.#positions = this.#declared.map(
      ({ from }) => from.map((name) => {
        const position = findColumn(names, name);
        if (position < 0) throw this.#missingColumn(name, names);
        return position;
      })
    );
    this.#validator?.header(names, cellsAreText);
  }
  cells(cells, line) {
    for (let column = 0; column < this.#positions.length; column++) {
      const positions = this.#positions[column];
      for (let at = 0; at < positions.length; at++) this.#values[column][at] = cells[positions[at]];
    }
    this.#validator?.cells(cells, line ?? ~this.#records);
    this.#add(line);
  }
  value(value, line, exact = value) {
    const record = typeof exact === "object" && exact !== null ? exact : {};
    this.#firstKeys ??= Object.keys(record);
    this.#declared.forEach(({ from }, column) => {
      this.#values[column] = from.map((name) => this.#lookUp(record, name));
    });
    this.#validator?.value(value, line ?? ~this.#records);
    this.#add(line);
  }
  bad(text, reason, line) {
    this.#records++;
    if (this.#badRows.addText(text))
      this.#badRows.show({ path: this.#input.path, line }, `${quotedRow(text)} ${reason}`);
  }
  finish() {
    const { path } = this.#input;
    if (this.#records === 0) throw noRows(path);
    const absent = this.#declared.flatMap(({ from }) => from).find((name) => !this.#keys.has(name));
    if (this.#firstKeys && absent !== void 0) throw this.#missingColumn(absent, this.#firstKeys);
    const locate = this.#rowLines.locator(path);
    return {
      rows: this.#rows,
      columns: new Map(this.#declared.map(({ as }, at) => [as, this.#columns[at].finish()])),
      locate: this.#hasLines ? locate : (row) => ({ path, row: locate(row).line }),
      records: this.#records,
      badRows: this.#badRows,
      quirks: [],
      misfits: this.#validator?.finish()
    };
  }
  #lookUp(record, name) {
    const known = this.#keys.get(name);
    if (known !== void 0 && Object.hasOwn(record, known)) return record[known];
    const keys = Object.keys(record);
    const key = keys[findColumn(keys, name)];
    if (key === void 0) return void 0;
    this.#keys.set(name, key);
    return record[key];
  }
  #add(line) {
    const record = this.#records++;
    const codes = this.#codes;
    this.#hasLines = line !== void 0;
    for (let at = 0; at < codes.length; at++) {
      codes[at] = codeOf(this.#declared[at].kind, this.#values[at], this.#input.codebook);
      if (codes[at] !== NONE) continue;
      this.#reject(at, { path: this.#input.path, line, row: record });
      return;
    }
    this.#rowLines.mark(this.#rows++, line ?? record);
    for (let at = 0; at < codes.length; at++) this.#columns[at].push(codes[at]);
  }
  #reject(column, place) {
    if (!this.#badRows.addText(this.#values.map((values) => textOf(values[0])).join("	"))) return;
    const { from, kind } = this.#declared[column];
    this.#badRows.show(place, `${quoted(from[0])} ${faultOf(kind, this.#values[column][0])}.`);
  }
  #missingColumn(name, names) {
    const known = names.length === 0 ? "none" : listed(names.slice(0, MOST_NAMES_SHOWN).map(quoted));
    const cause = `It has no column ${quoted(name)}. Its columns are ${known}.`;
    return new Problem(cause, "Correct the name in the config, or add the column.", { path: this.#input.path });
  }
};

// src/formats/tables/table.ts
async function sniffTable(file) {
  const [head, chunks] = await peekBytes(file.chunks, 64);
  const input = { ...file, chunks };
  const start = head.toString("latin1");
  const extension = /\.(\w+)$/.exec(file.name)?.[1]?.toLowerCase();
  const marks = start.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|[\0\s]/g, "");
  if (/^PAR1[\0-\x08\x15]/.test(start) || extension === "parquet") return ["parquet", input];
  if (start.startsWith(NPY_MAGIC) || extension === "npy") return ["npy", input];
  if (extension === "json") return ["json", input];
  if (extension === "jsonl" || extension === "ndjson") return [marks.startsWith("[") ? "json" : "json-lines", input];
  return [marks.startsWith('{"') ? "json-lines" : "delimited", input];
}
async function scanTable(format, input, options, sink) {
  if (format === "json") await scanJson(input, sink);
  else if (format === "json-lines") await scanJsonLines(input, sink);
  else if (format === "npy") await scanArray(input, options.header ?? [], sink);
  else if (format === "delimited")
    await (await import("./delimited-DVNEBMTP.js")).scanDelimited(input, options, sink, options.onSample);
  else
    await (await import("./scan-WSXS4Y6E.js")).scanParquet(
      input,
      options.onlyExpected ? options.expected : void 0,
      sink
    );
}
async function validatorFor(input, reading, readText) {
  if (reading.schema === void 0) return void 0;
  const [{ loadSchema }, { RowValidator }] = await Promise.all([
    import("./schema-loader-LVY3JLKV.js"),
    import("./row-validator-SNZR6TAT.js")
  ]);
  try {
    return new RowValidator(await loadSchema(reading.schema, readText), input, reading.decimal);
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
async function readEmbedding(input) {
  const shape = await scanArray(input, []);
  const { path, codebook } = input;
  const rows = shape[0];
  return {
    rows,
    columns: /* @__PURE__ */ new Map(),
    locate: (row) => ({ path, row }),
    records: rows,
    badRows: new Tally(codebook),
    quirks: [],
    shape
  };
}
async function readTable(file, reading, readText) {
  const loaded = await validatorFor(file, reading, readText);
  const validator = loaded instanceof Problem ? void 0 : loaded;
  const [format, input] = await sniffTable(file);
  const declared = reading.columns.flatMap(({ from }) => from);
  if (format === "npy" && declared.length === 0 && !loaded) return readEmbedding(input);
  const builder = new TableBuilder(input, reading.columns, validator);
  const expected = [.../* @__PURE__ */ new Set([...declared, ...validator?.columnNames ?? []])];
  await scanTable(
    format,
    input,
    { ...reading, expected, onlyExpected: !validator, onSample: (rows) => validator?.learnDecimalMark(rows) },
    builder
  );
  const content = builder.finish();
  return loaded instanceof Problem ? { ...content, misfits: loaded } : content;
}

export {
  sniffTable,
  scanTable,
  readTable
};
