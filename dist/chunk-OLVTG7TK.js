import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/wording.ts
var LONGEST_QUOTE = 80;
function figure(value) {
  return String(value).replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ","));
}
function plural(noun) {
  if (noun === "matrix") return "matrices";
  return /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`;
}
function counted(count, noun) {
  return `${figure(count)} ${count === 1 ? noun : plural(noun)}`;
}
function listed(words, conjunction = "and") {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}
function sizeText(bytes) {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${["bytes", "KiB", "MiB", "GiB"][power]}`;
}
function printable(text) {
  return text.replace(
    /[\u0000-\u001f\u007f-\u00a0\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function quoted(text) {
  if (text === "") return "(blank)";
  const short = text.length > LONGEST_QUOTE ? `${[...text.slice(0, LONGEST_QUOTE + 1)].slice(0, -1).join("")}\u2026` : text;
  return `\`${printable(short).replaceAll("`", "\u02CB")}\``;
}
function compareText(left, right) {
  return left < right ? -1 : left > right ? 1 : 0;
}
var SINGULARS = { are: "is", have: "has", were: "was", "don't": "doesn't", "can't": "can't" };
function agreeing(count, phrase) {
  return count === 1 ? phrase.replace(/^[\w']+/, (verb) => SINGULARS[verb] ?? `${verb}${verb.endsWith("ch") ? "es" : "s"}`) : phrase;
}

export {
  figure,
  plural,
  counted,
  listed,
  sizeText,
  printable,
  quoted,
  compareText,
  agreeing
};
