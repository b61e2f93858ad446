import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  figure,
  printable
} from "./chunk-OLVTG7TK.js";

// src/reporters/terminal.ts
var LOG_COMMAND = /(?<=#)#(?=(?:vso)?\[)/gi;
function inert(text) {
  return printable(text).replace(LOG_COMMAND, "\\u0023").replace(/^(\s*):(?=:)/, "$1\\u003a");
}

// src/reporters/json.ts
function renderJson(value) {
  return `${JSON.stringify(value, null, 2).split("\n").map(inert).join("\n")}
`;
}

// src/reporters/markdown/escape.ts
var ZERO_WIDTH_SPACE = "\u200B";
var LONGEST_TEXT = 1e3;
function oneLine(text) {
  const clipped = text.length > LONGEST_TEXT ? `${[...text.slice(0, LONGEST_TEXT)].slice(0, -1).join("")}\u2026` : text;
  return printable(clipped);
}
function code(text) {
  const safe = oneLine(text).replaceAll("`", "\u02CB").replace(/(?<![a-z0-9])@|<(?=!--)/gi, `$&${ZERO_WIDTH_SPACE}`).replace(LOG_COMMAND, `${ZERO_WIDTH_SPACE}#`);
  return safe.trim() === "" ? "(blank)" : `\`${safe}\``;
}
function words(text) {
  return text.replace(/[@#]|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`).replace(/[\\`*[\]~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, "\\$&").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
function prose(message) {
  const parts = oneLine(message).trim().split(/`([^`]+)`/);
  const between = (part, index) => part === "" && index > 0 && index < parts.length - 1 ? " " : words(part.replaceAll("`", "\u02CB"));
  return parts.map((part, index) => index % 2 === 1 ? code(part) : between(part, index)).join("").replace(/^[#+=-]/, "\\$&").replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2").replace(/^:/, "\\:");
}
function cell(markdown) {
  return markdown.replaceAll("\\|", `\\${ZERO_WIDTH_SPACE}|`).replaceAll("|", "\\|");
}

// src/reporters/markdown/blocks.ts
function paragraphs(blocks) {
  return blocks.filter((block) => block !== "").join("\n\n");
}
function limited(items, limit, show) {
  const shown = items.slice(0, limit);
  const hidden = items.length - shown.length;
  return paragraphs([
    shown.length > 0 ? show(shown) : "",
    hidden > 0 ? `\u2026 ${figure(hidden)} more in the JSON report.` : ""
  ]);
}
function bullets(items, limit, text) {
  return limited(items, limit, (shown) => shown.map((item) => `- ${text(item)}`).join("\n"));
}
function table(rows, limit, columns) {
  const line = (cells) => `| ${cells.map(cell).join(" | ")} |`;
  return limited(
    rows,
    limit,
    (shown) => [
      line(columns.map(({ title }) => title)),
      `|${columns.map(({ numeric }) => numeric ? "--:" : "---").join("|")}|`,
      ...shown.map((row) => line(columns.map(({ value }) => value(row))))
    ].join("\n")
  );
}
function titled(title, body) {
  return body && `**${title}**

${body}`;
}
function folded(title, body) {
  return body && `<details><summary>${title}</summary>

${body}

</details>`;
}

export {
  inert,
  renderJson,
  code,
  prose,
  paragraphs,
  limited,
  bullets,
  table,
  titled,
  folded
};
