import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  scanTable,
  sniffTable
} from "./chunk-VXW6BCC3.js";
import {
  textOf
} from "./chunk-RKHJZ6VJ.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  listed,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/experiments/tables/sheet.ts
var USUAL_NAMES = {
  method: ["method", "model", "algorithm"],
  graph: ["graph", "kg", "dataset"],
  seed: ["seed", "random_seed"]
};
var NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
var plainName = (name) => name.trim().toLowerCase().replace(/[\s./-]+/g, "_");
var Sheet = class {
  path;
  header;
  rows;
  /** The header as `plainName` spells it. */
  names;
  constructor(path, header, rows) {
    this.path = path;
    this.header = header;
    this.rows = rows;
    this.names = header.map(plainName);
  }
  /** The position of the first of these names that the table has. */
  find(names) {
    const name = names.find((candidate) => this.names.includes(candidate));
    if (name === void 0) return void 0;
    if (this.names.indexOf(name) === this.names.lastIndexOf(name)) return this.names.indexOf(name);
    throw new Problem(`Two columns are called ${quoted(name)}.`, "Rename or remove one.", { path: this.path });
  }
  require(names) {
    const column = this.find(names);
    if (column === void 0) throw this.missing(names[0]);
    return column;
  }
  missing(name, remedy = `Add it, or give that name to the column that holds it.`) {
    const cause = `It has no column ${quoted(name)}, only ${listed(this.header.slice(0, 12).map(quoted))}.`;
    return new Problem(cause, remedy, { path: this.path });
  }
  place({ line }) {
    return { path: this.path, line };
  }
  text(row, column) {
    return column === void 0 ? "" : (row.cells[column] ?? "").trim();
  }
  /** A cell that names something, and so can't be blank where its column exists. pandas may have made `7.0` of 7. */
  label(row, column) {
    const text = this.text(row, column);
    if (text === "" && column !== void 0) throw this.wrong(row, column, "a name");
    return text.replace(/^(\d+)[.,]0$/, "$1");
  }
  number(row, column) {
    const text = this.text(row, column).replace("\u2212", "-");
    const digits = text.replace(/\s?%$/, "");
    const value = NUMBER.test(digits) ? Number(digits.replace(",", ".")) : Number.NaN;
    if (!Number.isFinite(value)) throw this.wrong(row, column, "a number");
    return digits === text ? value : Number((value / 100).toPrecision(15));
  }
  wholeNumber(row, column) {
    const text = this.text(row, column);
    const value = /^\d{1,3}[.,]\d{3}$/.test(text) ? Number.NaN : this.number(row, column);
    if (!Number.isSafeInteger(value) || value < 0) throw this.wrong(row, column, "a whole number in plain digits");
    return value;
  }
  wrong(row, column, wanted) {
    const cause = `${quoted(this.header[column])} is ${quoted(this.text(row, column))}.`;
    return new Problem(cause, `Write ${wanted} there, or remove the row.`, this.place(row));
  }
};

// src/experiments/tables/read-sheet.ts
var cellText = (value) => textOf(value) ?? "(a list or an object)";
var SheetBuilder = class {
  names = [];
  rows = [];
  #path;
  #positions = /* @__PURE__ */ new Map();
  constructor(path) {
    this.#path = path;
  }
  header(names) {
    this.names = [...names];
  }
  cells(values, line) {
    this.rows.push({ line, cells: values.map(cellText) });
  }
  value(value, line, exact = value) {
    if (typeof exact !== "object" || exact === null || Array.isArray(exact)) {
      throw new Problem("This record is not an object.", "Write one object for each row.", { path: this.#path, line });
    }
    const cells = [];
    for (const [name, cell] of Object.entries(exact)) {
      if (!this.#positions.has(name)) this.#positions.set(name, this.names.push(name) - 1);
      cells[this.#positions.get(name)] = cellText(cell);
    }
    this.rows.push({ line, cells });
  }
  /** A row that is left out would change a mean or a best epoch, so none is. */
  bad(text, reason, line) {
    throw new Problem(`${quoted(text)} ${reason}`, "Mend or remove the row.", { path: this.#path, line });
  }
};
async function readSheet(file, expected, remedy) {
  const { path } = file;
  const builder = new SheetBuilder(path);
  const [format, input] = await sniffTable(file);
  try {
    await scanTable(format, input, { expected }, builder);
  } catch (error) {
    if (!(error instanceof Problem && error.remedy.includes("config"))) throw error;
    throw Object.assign(error, { remedy });
  }
  if (builder.rows.length === 0) throw new Problem("It has no rows.", remedy, { path });
  return new Sheet(path, builder.names, builder.rows);
}

export {
  USUAL_NAMES,
  plainName,
  readSheet
};
