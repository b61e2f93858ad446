import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BLANK,
  LARGEST_PLAIN_CODE,
  NONE
} from "./chunk-JPHKBJNO.js";

// src/formats/text/spelling.ts
var SPELLED_NUMBER = /^\+?(\d{1,40})(?:[.,](\d{0,40}))?(?:e\+?(\d{1,2}))?$/i;
var ROUND_THOUSANDS = /^[1-9]\d{0,2},000$/;
var LOOSE_MARK = /[\u1161-\u11c2\u3099\u309a]|[\u0300-\u036f]/;
function mayBeRounded(fractionDigits, shift) {
  return fractionDigits < shift && shift > (fractionDigits > 1 ? 5 : 9);
}
function integerDigits(text) {
  const [, whole, fraction = "", exponent = "0"] = SPELLED_NUMBER.exec(text) ?? [];
  if (whole === void 0 || ROUND_THOUSANDS.test(text)) return void 0;
  const shift = Number(exponent);
  const significant = fraction.replace(/0+$/, "");
  if (significant.length > shift || mayBeRounded(fraction.length, shift)) return void 0;
  return (whole + significant.padEnd(shift, "0")).replace(/^0+(?=\d)/, "");
}
function withoutFloatSpelling(text) {
  const [, sign, number] = /^(-?)((?:0|[1-9]\d*)(?:[.,]0+|(?:[.,]\d+)?e\+\d+))$/i.exec(text) ?? [];
  const digits = number === void 0 ? void 0 : integerDigits(number);
  return digits === void 0 ? text : sign + digits;
}
function composed(text) {
  return LOOSE_MARK.test(text) ? text.normalize("NFC") : text;
}
function mayHoldLooseMark(bytes, start, end) {
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte < 204) continue;
    if (byte <= 205 || byte === 225 || byte === 227 && bytes[at + 1] === 130) return true;
  }
  return false;
}

// src/formats/tables/cell-codes.ts
var ZERO = 48;
var NINE = 57;
var LABEL = /^[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?$/i;
function textOf(value) {
  if (typeof value === "string") return value;
  if (value === null || value === void 0 || Number.isNaN(value)) return "";
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "" : value.toISOString();
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return typeof value === "object" ? void 0 : String(value);
}
function idCode(value, codebook) {
  const plain = plainCode(value);
  if (plain !== NONE) return plain;
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) return NONE;
  const text = textOf(value)?.trim();
  if (text === void 0) return NONE;
  return codebook.ofText(composed(text.charCodeAt(0) <= NINE ? withoutFloatSpelling(text) : text));
}
function plainCode(value) {
  if (typeof value === "number") return value >= 0 && value === (value | 0) ? value | 0 : NONE;
  if (typeof value === "bigint") return value >= 0 && value <= LARGEST_PLAIN_CODE ? Number(value) : NONE;
  if (typeof value !== "string" || value === "" || value.length > 9) return NONE;
  let code = 0;
  for (let at = 0; at < value.length; at++) {
    const digit = value.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9 || code === 0 && at > 0) return NONE;
    code = code * 10 + digit;
  }
  return code;
}
function labelCode(value) {
  const text = textOf(value)?.trim() ?? "";
  return LABEL.test(text) ? Number(Number(text.replace(",", ".")) > 0) : NONE;
}
function proseOf(value) {
  return Array.isArray(value) ? value.map(proseOf).join(" ") : textOf(value) ?? JSON.stringify(value, (_, inner) => textOf(inner) ?? inner);
}
function codeOf(kind, values, codebook) {
  if (kind === "id" || kind === "reference") {
    const code = idCode(values[0], codebook);
    return code === BLANK && kind === "id" ? NONE : code;
  }
  if (kind === "label") return labelCode(values[0]);
  if (kind === "name") {
    const text = textOf(values[0]);
    return text === void 0 ? NONE : codebook.ofText(composed(text.trim()));
  }
  const prose = values.map(proseOf).join(" ").trim();
  return kind === "text" ? codebook.ofText(prose) : Number(prose !== "");
}

export {
  integerDigits,
  withoutFloatSpelling,
  composed,
  mayHoldLooseMark,
  textOf,
  idCode,
  labelCode,
  codeOf
};
