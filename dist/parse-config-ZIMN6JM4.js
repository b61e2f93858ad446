import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-MWVHHI2E.js";
import {
  iso_exports
} from "./chunk-SMXGZPHH.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  record,
  strictObject,
  string,
  union
} from "./chunk-E7LYREJL.js";
import {
  COUNTED_THINGS,
  SPACE_ROLES,
  SPLIT_NAMES
} from "./chunk-E7NKYF5O.js";
import {
  suggestionFor
} from "./chunk-ZVJR33EM.js";
import "./chunk-5UTDECC3.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem,
  messageOf
} from "./chunk-3YCPJSHE.js";
import {
  printable,
  quoted
} from "./chunk-OLVTG7TK.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// src/config/parse-config.ts
var import_yaml = __toESM(require_dist(), 1);

// src/config/config-schema.ts
import { posix } from "node:path";

// src/model/settings.ts
var FOLDER_LAYOUTS = ["recbole", "kgat", "kgcn", "triples", "matrices"];

// src/config/config-schema.ts
function optionalFor(keys, value) {
  return Object.fromEntries(keys.map((key) => [key, value.optional()]));
}
var text = union([string().min(1), number()], "Expected text").transform(String);
var texts = union([text, array(text).min(1)], "Expected text, or a list of texts").transform((value) => [value].flat());
var path = text.transform((value) => posix.normalize(value.replaceAll("\\", "/")).replace(/(.)\/$/, "$1")).refine((value) => !/^(\/|\.\.(\/|$)|[a-z]:\/)/i.test(value), "Expected a path inside the audited folder");
var paths = union([path, array(path).min(1)], "Expected a path inside the audited folder, or a list of them").transform((value) => [value].flat());
var expectation = strictObject({
  ...optionalFor(COUNTED_THINGS, int().nonnegative()),
  split: array(number().positive()).min(2).max(3).optional().describe("The shares of the splits, as in [60, 20, 20].")
}).describe("The counts that a paper or a dataset card states.");
var fileSet = strictObject({
  layout: _enum(FOLDER_LAYOUTS),
  path: path.default(".").describe("Its folder, from the audited root."),
  "item-name-column": literal([1, 3, "none"]).optional().describe("The column of the item list that names its entity."),
  lists: strictObject(optionalFor(SPACE_ROLES, _enum(["name id", "name id name", "id name"]))).optional().describe("The order of a list's columns, where its content leaves that open."),
  "split-rows": _enum(["adjacency", "pairs"]).optional().describe("Whether a line is a user and all their items, or one pair."),
  expect: expectation.optional()
});
var table = strictObject({
  path: path.optional().describe("A file, or a glob for its shards."),
  splits: strictObject(optionalFor(SPLIT_NAMES, path)).optional().describe("A file or a glob for each split."),
  id: text.optional().describe("The column of IDs. Without one, the ID of a row is its position."),
  name: text.optional().describe("The column that says what each row is about."),
  contiguous: boolean().optional().describe("Whether the IDs must be 0 to rows - 1."),
  key: texts.optional().describe("The columns that identify a row. With splits, the user comes first and the item second."),
  references: record(string(), text).optional().describe("For a column, the table or file set whose IDs it holds."),
  "same-ids-as": text.optional().describe("The table or file set whose ID i is row i of this one."),
  text: texts.optional().describe("The columns that hold item text."),
  schema: path.optional().describe("A JSON Schema for each row."),
  header: texts.optional().describe("The names of the columns, for a file without a header."),
  delimiter: _enum(["	", ",", ";", "|", " "]).optional(),
  decimal: _enum([".", ","]).optional(),
  expect: expectation.optional()
});
var waiver = strictObject({
  rule: string(),
  set: text,
  subject: text,
  reason: text,
  expires: iso_exports.date("Expected a date such as 2027-06-30").optional().describe("The last day on which it holds, in UTC."),
  digest: string().describe("Identifies exactly the violations that were accepted.")
});
var configSchema = strictObject({
  $schema: string().optional(),
  version: literal(1).optional(),
  sets: record(string(), fileSet).optional().describe("File sets by name. Those of other folders are still detected."),
  "same-data": array(array(text).min(2)).optional().describe("Groups of file sets that encode the same interactions."),
  tables: record(string(), table).optional(),
  expect: expectation.optional(),
  rules: record(string(), _enum(["error", "warning", "off"])).optional(),
  waivers: array(waiver).optional().describe("Written by `benchlint waive`."),
  ignore: paths.optional().describe("Globs of files and folders that are no part of the release."),
  published: texts.optional().describe("The sources whose versions the nightly audit covers."),
  upstream: text.optional().describe("Where the raw data came from, for the lockfile."),
  script: text.optional().describe("The script that generates the release, for the lockfile."),
  runs: strictObject({
    logs: paths,
    "epoch-cap": int().positive().optional(),
    patience: int().positive().optional()
  }).optional().describe("Training logs, for runs/converged.")
}).meta({ title: "benchlint.yml" });

// src/config/parse-config.ts
var SEE_DOCS = "See docs/config.md.";
function offsetOf(document, keys) {
  for (let depth = keys.length; depth > 0; depth--) {
    const parent = document.getIn(keys.slice(0, depth - 1), true);
    const key = keys[depth - 1];
    const node = (0, import_yaml.isMap)(parent) ? parent.items.find((pair) => (0, import_yaml.isScalar)(pair.key) && String(pair.key.value) === key)?.key : document.getIn(keys.slice(0, depth), true);
    if ((0, import_yaml.isNode)(node) && node.range) return node.range[0];
  }
  return 0;
}
function knownKeysAt(keys) {
  const bare = (schema2) => schema2.def.innerType ? bare(schema2.def.innerType) : schema2.def;
  let schema = bare(configSchema);
  for (const key of keys) schema = bare(schema.shape?.[key] ?? schema.valueType ?? schema.element);
  return Object.keys(schema.shape ?? {}).filter((key) => key !== "$schema");
}
function problemOf(issue, problemAt) {
  const setting = issue.path.length > 0 ? quoted(issue.path.join(".")) : "The config";
  if (issue.code === "unrecognized_keys") {
    const key = issue.keys[0];
    return problemAt(
      [...issue.path, key],
      `There is no setting ${quoted(key)}.`,
      suggestionFor(key, knownKeysAt(issue.path))
    );
  }
  if (issue.path.join() === "version") {
    return problemAt(
      issue.path,
      "This benchlint reads version 1 of the config.",
      "Upgrade benchlint, or write `version: 1`."
    );
  }
  if (issue.input === void 0) return problemAt(issue.path, `${setting} is missing.`, `Add it. ${SEE_DOCS}`);
  if (issue.code === "invalid_value") {
    const value = typeof issue.input === "string" ? issue.input : JSON.stringify(issue.input);
    return problemAt(
      issue.path,
      `${setting} can't be ${quoted(value)}.`,
      suggestionFor(value, issue.values.map(String))
    );
  }
  const fault = issue.message.replace(/^Invalid input: /, "").replace(/^./, (letter) => letter.toLowerCase());
  return problemAt(issue.path, `${setting} is wrong: ${printable(fault)}.`, SEE_DOCS);
}
function withoutEmptySections(value) {
  if (typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value ?? {}).filter(([, section]) => section !== null));
}
function dataOf(document, path2) {
  try {
    const value = document.toJS({ maxAliasCount: LIMITS.yamlAliases });
    JSON.stringify(value);
    return value;
  } catch (error) {
    const cause = /unresolved alias/i.test(messageOf(error)) ? "An alias has no anchor before it." : `Its aliases expand past the limit of ${LIMITS.yamlAliases}.`;
    throw new Problem(cause, "Write the values out. Quote a glob that starts with `*`.", { path: path2 });
  }
}
function parseConfig(text2, path2, ruleIds) {
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text2, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
  const lineAt = (offset) => lineCounter.linePos(offset).line;
  const fault = document.errors[0] ?? document.warnings[0];
  if (fault) {
    const cause = `The config is not valid YAML: ${printable(fault.message).slice(0, 200)}.`;
    throw new Problem(cause, "Mend its syntax.", { path: path2, line: lineAt(fault.pos[0]) });
  }
  const problemAt = (keys, cause, remedy) => new Problem(cause, remedy, { path: path2, line: lineAt(offsetOf(document, keys)) });
  const result = configSchema.safeParse(withoutEmptySections(dataOf(document, path2)), { reportInput: true });
  if (!result.success) {
    const { issues } = result.error;
    const first = issues.find((issue) => issue.path.join() === "version") ?? issues.find(({ code }) => code === "unrecognized_keys");
    throw problemOf(first ?? issues[0], problemAt);
  }
  const config = result.data;
  const named = [
    ...Object.keys(config.rules ?? {}).map((rule) => [["rules", rule], rule]),
    ...(config.waivers ?? []).map(({ rule }, at) => [["waivers", at, "rule"], rule])
  ];
  for (const [keys, rule] of named) {
    if (ruleIds.includes(rule)) continue;
    throw problemAt(
      keys,
      `There is no rule ${quoted(rule)}.`,
      suggestionFor(rule, ruleIds, "`benchlint explain` lists the rules.")
    );
  }
  return { config, problemAt };
}
export {
  parseConfig
};
