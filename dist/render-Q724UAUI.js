import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  bullets,
  inert,
  paragraphs,
  prose,
  renderJson,
  table,
  titled
} from "./chunk-HFB67KAA.js";
import "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/experiments/render.ts
var MOST_MARKDOWN_ROWS = 500;
function markdownOf(block) {
  if ("heading" in block) return `### ${prose(block.heading)}`;
  if ("paragraph" in block) return prose(block.paragraph);
  if ("points" in block) return titled(block.title, bullets(block.points, MOST_MARKDOWN_ROWS, prose));
  const { header, rows, figures } = block.table;
  const columns = header.map((title, at) => {
    const numeric = figures.includes(at);
    return { title, numeric, value: (row) => numeric ? row[at] : prose(row[at]) };
  });
  const body = table(rows, MOST_MARKDOWN_ROWS, columns);
  return block.title ? titled(block.title, body) : body;
}
function alignedLines({ header, rows, figures }) {
  if (rows.length === 0) return [];
  const lines = [header, ...rows].map((row) => row.map((cell) => inert(cell.replaceAll("`", ""))));
  const widths = header.map((_, at) => lines.reduce((widest, row) => Math.max(widest, row[at].length), 0));
  const padded = (cell, at) => figures.includes(at) ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return lines.map((row) => row.map(padded).join("  ").trimEnd());
}
function textOf(block) {
  if ("heading" in block) return inert(block.heading);
  if ("paragraph" in block) return inert(block.paragraph);
  const lines = "points" in block ? block.points.map(inert) : alignedLines(block.table);
  if (lines.length === 0) return "";
  return [...block.title ? [block.title] : [], ...lines.map((line) => `  ${line}`)].join("\n");
}
function renderResult(format, result, pageOf) {
  if (format === "json") return renderJson(result);
  return `${paragraphs(pageOf(result).map(format === "markdown" ? markdownOf : textOf))}
`;
}
export {
  renderResult
};
