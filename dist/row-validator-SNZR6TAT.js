import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  nestsTooDeep
} from "./chunk-BCM53VV6.js";
import {
  countCause
} from "./chunk-ZVFRIKJ3.js";
import {
  textOf
} from "./chunk-RKHJZ6VJ.js";
import {
  findColumn,
  isIndexColumn
} from "./chunk-CEGW7JFQ.js";
import {
  Tally
} from "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  figure,
  printable,
  quoted
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/formats/schema/row-validator.ts
import { createContext, Script } from "node:vm";

// src/formats/schema/typed-cells.ts
var POINT_NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
var COMMA_NUMBER = /^[-+]?\d+,\d+(e[-+]?\d+)?$/i;
var COULD_BE_THOUSANDS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
var GROUPED = { ".": /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/, ",": /^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/ };
var AmbiguousNumber = class extends Error {
};
function showsDecimalComma(text) {
  return COMMA_NUMBER.test(text) && !COULD_BE_THOUSANDS.test(text);
}
function isNumeric(types) {
  return types.has("number") || types.has("integer");
}
function shortDecimalOf(text) {
  if (text.length > 15) return void 0;
  let digits = 0;
  let scale = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit >= 48 && unit <= 57) {
      digits = digits * 10 + (unit - 48);
      scale *= 10;
    } else if (unit === 46 && scale === 0 && at > 0) scale = 1;
    else return void 0;
  }
  return scale === 0 ? digits : digits / scale;
}
function decimalMarkOf(text) {
  const [point, comma] = [text.lastIndexOf("."), text.lastIndexOf(",")];
  if (point < 0 || comma < 0) return void 0;
  return point > comma ? "." : ",";
}
function numberOf(text, style) {
  const { declared } = style;
  const short = declared === "," || style.seenComma ? void 0 : shortDecimalOf(text);
  if (short !== void 0) return short;
  const mark = declared ?? decimalMarkOf(text);
  if (mark && GROUPED[mark].test(text)) return Number(text.replaceAll(mark === "." ? "," : ".", "").replace(",", "."));
  if (POINT_NUMBER.test(text)) {
    if (style.seenComma && !declared && COULD_BE_THOUSANDS.test(text)) throw new AmbiguousNumber(text);
    return Number(text);
  }
  if (declared === "." || !COMMA_NUMBER.test(text)) return void 0;
  style.seenComma ||= showsDecimalComma(text);
  if (!declared && !style.seenComma) throw new AmbiguousNumber(text);
  return Number(text.replace(",", "."));
}
function nestedOf(text) {
  try {
    return nestsTooDeep(text) ? text : JSON.parse(text);
  } catch {
    return text;
  }
}
function textConverter(types, style) {
  const blank = types.has("null") ? null : void 0;
  const numeric = isNumeric(types);
  const boolean = types.has("boolean");
  const nested = types.has("array") || types.has("object");
  return (cell) => {
    const text = cell.trim();
    if (text === "") return blank;
    const number = numeric ? numberOf(text, style) : void 0;
    if (number !== void 0) return number;
    if (boolean && /^(true|false|[01])$/i.test(text)) return /^(true|1)$/i.test(text);
    return nested && /^[[{]/.test(text) ? nestedOf(text) : text;
  };
}
function jsonOf(value) {
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Date || value instanceof Uint8Array) return textOf(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, jsonOf);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, jsonOf(inner)]));
}
function binaryConverter(types) {
  const blank = types.has("null") ? null : void 0;
  return (cell) => cell === null || cell === void 0 || Number.isNaN(cell) ? blank : jsonOf(cell);
}

// src/formats/schema/row-validator.ts
var BATCH_ROWS = 2048;
function causeOf({ instancePath, keyword, params, message }, skippedSteps) {
  const steps = instancePath.split("/").slice(1 + skippedSteps).map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const named = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
  const path = [
    ...steps.map((step, at) => at > 0 && /^\d+$/.test(step) ? "*" : step),
    ...named === void 0 ? [] : [named]
  ];
  const fault = keyword === "required" ? "is missing or blank" : named !== void 0 && keyword.endsWith("Properties") ? "is not in the schema" : printable(message ?? keyword);
  return { column: steps[0] ?? "", cause: `${path.length > 0 ? quoted(path.join(".")) : "the row"} ${fault}` };
}
var RowValidator = class {
  #schema;
  #path;
  #style;
  #misfits;
  #deadline = new Script("work()");
  #context = createContext({ work: () => this.#validateBatch() });
  #fields = [];
  #sample = [];
  #rows = [];
  #origins = [];
  #current = 0;
  #failure;
  constructor(schema, { path, codebook }, decimal) {
    this.#schema = schema;
    this.#path = path;
    this.#style = { declared: decimal, seenComma: false };
    this.#misfits = { examined: 0, found: new Tally(codebook), causes: /* @__PURE__ */ new Map(), ignored: schema.ignored };
  }
  get columnNames() {
    return [...this.#schema.columnTypes.keys()];
  }
  /** Keeps the first rows, whose numbers `header` looks through for a decimal comma. */
  learnDecimalMark(sample) {
    this.#sample = sample;
  }
  header(names, cellsAreText) {
    const keys = new Map(this.columnNames.map((key) => [findColumn(names, key), key]));
    this.#fields = names.flatMap((name, position) => {
      if (isIndexColumn(name) && !keys.has(position) || name === "__proto__") return [];
      const key = keys.get(position) ?? name;
      const types = this.#schema.columnTypes.get(key) ?? /* @__PURE__ */ new Set();
      if (isNumeric(types))
        this.#style.seenComma ||= this.#sample.some((cells) => showsDecimalComma(cells[position]?.trim() ?? ""));
      return { key, position, convert: cellsAreText ? textConverter(types, this.#style) : binaryConverter(types) };
    });
  }
  cells(cells, origin) {
    if (this.#failure) return;
    const row = {};
    try {
      for (const { key, position, convert } of this.#fields) {
        const value = convert(cells[position]);
        if (value !== void 0) row[key] = value;
      }
    } catch (error) {
      if (!(error instanceof AmbiguousNumber)) throw error;
      const remedy = 'Set `decimal: ","` or `decimal: "."` on the table.';
      this.#failure = new Problem(
        `${quoted(error.message)} could be a fraction or a number in the thousands.`,
        remedy,
        this.#placeOf(origin)
      );
    }
    this.value(row, origin);
  }
  value(row, origin) {
    if (this.#failure) return;
    this.#rows.push(row);
    this.#origins.push(origin);
    if (!this.#schema.describesArray && this.#rows.length === BATCH_ROWS) this.#flush();
    else if (this.#rows.length > LIMITS.arraySchemaRows) {
      const cause = `A schema for the whole array has a limit of ${figure(LIMITS.arraySchemaRows)} rows.`;
      this.#failure = new Problem(cause, "Write the schema for one row.", { path: this.#schema.path });
    }
  }
  finish() {
    if (!this.#failure) this.#flush();
    return this.#failure ?? this.#misfits;
  }
  #flush() {
    try {
      this.#deadline.runInContext(this.#context, { timeout: LIMITS.schemaSeconds * 1e3 });
    } catch (error) {
      const { code, name } = error;
      const timedOut = code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      if (!timedOut && name !== "RangeError") throw error;
      this.#failure = new Problem(
        `The schema ${quoted(this.#schema.path)} ${timedOut ? `did not finish this row within the limit of ${LIMITS.schemaSeconds} seconds` : "refers to itself without end"}.`,
        timedOut ? "Look for a `pattern` with nested repeats, such as `(a+)+`, and simplify it." : "Break the circle of `$ref`.",
        this.#placeOf(this.#origins[this.#current])
      );
    }
    this.#misfits.examined += this.#rows.length;
    this.#rows = [];
    this.#origins = [];
  }
  #validateBatch() {
    const { validate, describesArray } = this.#schema;
    const rows = this.#rows;
    if (!describesArray) {
      for (this.#current = 0; this.#current < rows.length; this.#current++) {
        if (!validate(rows[this.#current])) this.#record(this.#current, validate.errors, 0);
      }
    } else if (!validate(rows)) {
      const byRow = /* @__PURE__ */ new Map();
      for (const error of validate.errors) {
        const row = Number(error.instancePath.split("/")[1] ?? 0);
        if (!byRow.get(row)?.push(error)) byRow.set(row, [error]);
      }
      for (const [row, errors] of byRow) this.#record(row, errors, 1);
    }
  }
  #record(at, errors, skippedSteps) {
    const row = this.#rows[at];
    const faults = errors.map((error) => causeOf(error, skippedSteps));
    for (const cause2 of new Set(faults.map((fault) => fault.cause))) countCause(this.#misfits.causes, cause2);
    if (!this.#misfits.found.addText(JSON.stringify(row))) return;
    const { column, cause } = faults[0];
    const value = column === "" ? void 0 : row[column];
    const shown = value === void 0 ? "" : `, but is ${quoted(JSON.stringify(value))}`;
    this.#misfits.found.show(this.#placeOf(this.#origins[at]), `${cause}${shown}.`);
  }
  #placeOf(origin) {
    return origin < 0 ? { path: this.#path, row: ~origin } : { path: this.#path, line: origin };
  }
};
export {
  RowValidator
};
