import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-MWVHHI2E.js";
import {
  scanTable,
  sniffTable
} from "./chunk-VXW6BCC3.js";
import "./chunk-BCM53VV6.js";
import {
  findSameData
} from "./chunk-QNVZVEEQ.js";
import "./chunk-EVBTPVWF.js";
import {
  SPLIT_WORD,
  filesMatching
} from "./chunk-JLFEZYK7.js";
import "./chunk-MU4DX2CQ.js";
import "./chunk-ZQOTNQYN.js";
import "./chunk-C7RRNALL.js";
import "./chunk-E7NKYF5O.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-ZVJR33EM.js";
import {
  looseName
} from "./chunk-CEGW7JFQ.js";
import "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import "./chunk-JPHKBJNO.js";
import {
  baseNameOf,
  folderOf,
  pathIn
} from "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import {
  Problem,
  attempt
} from "./chunk-3YCPJSHE.js";
import {
  printable
} from "./chunk-OLVTG7TK.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// src/init/propose-config.ts
var import_yaml = __toESM(require_dist(), 1);

// src/init/table-sample.ts
var SAMPLED_ROWS = 1e4;
async function sampleTable(files, path) {
  const sample = { columns: [], rows: [] };
  const enough = new Problem("The sample is full.", "");
  const add = (cells) => {
    if (sample.rows.push(cells) === SAMPLED_ROWS) throw enough;
  };
  const sink = {
    header: (names) => sample.columns.push(...names),
    cells: (cells) => add([...cells]),
    value(value) {
      if (typeof value !== "object" || value === null || Array.isArray(value)) return;
      if (sample.rows.length === 0) sample.columns = Object.keys(value);
      add(sample.columns.map((name) => value[name]));
    },
    bad() {
    }
  };
  const outcome = await attempt(
    () => files.open(path, async (file) => {
      const [format, input] = await sniffTable(file);
      await scanTable(format, input, { expected: [] }, sink);
    })
  );
  const isRead = !(outcome instanceof Problem) || sample.rows.length === SAMPLED_ROWS;
  return isRead && sample.rows.length > (/\.json(\.|$)/i.test(path) ? 1 : 0) ? sample : void 0;
}

// src/init/propose-tables.ts
var TABLE_FILE = /\.(csv|tsv|jsonl?|ndjson|parquet)(\.(gz|zip))?$/i;
var SPLIT_IN_NAME = new RegExp(`(?<![a-z])${SPLIT_WORD}(?![a-z])`, "i");
var SHARD_NUMBER = /(?<!\d)(?!(19|20)\d\d\.)\d+(-of-\d+)?(?=\.[a-z.]+$)/i;
var ID_COLUMN = /(^|[^a-zA-Z])(id|ID|Id|idx|index|row)$|[a-z](Id|ID)$|^(user|item|movie|product)(id)?$/;
var NAME_COLUMN = /^(name|sku|slug|isbn|asin|title)$|[_ ]name$/i;
function patternsOf(paths) {
  const patterns = paths.map((path) => {
    const glob = pathIn(folderOf(path), baseNameOf(path).replace(SHARD_NUMBER, "*"));
    const shards = filesMatching(paths, glob);
    const isShard = shards.length > 1 && shards.every((shard) => pathIn(folderOf(shard), baseNameOf(shard).replace(SHARD_NUMBER, "*")) === glob);
    return isShard ? glob : path;
  });
  return [...new Set(patterns)];
}
function stemOf(pattern) {
  const stem = baseNameOf(pattern).replace(/\..*$/, "").replace(/\d+-of-\d+$/, "*").replace(/^(part|shard|data)?[-_]*\*$|[-_]*\*|^[-_]+|[-_]+$/g, "");
  return stem || (folderOf(pattern) === "." ? "interactions" : baseNameOf(folderOf(pattern)));
}
async function findTables(release) {
  const known = new Set(
    [...release.sets.flatMap(({ parts }) => parts), ...release.mappings.map(({ part }) => part)].flatMap(
      ({ paths }) => paths
    )
  );
  const loose = release.dataPaths().filter((path) => TABLE_FILE.test(path) && !known.has(path));
  const found = /* @__PURE__ */ new Map();
  for (const pattern of patternsOf(loose)) {
    const sample = await sampleTable(release.files, filesMatching(loose, pattern)[0]);
    if (!sample) continue;
    const groups = SPLIT_IN_NAME.exec(baseNameOf(pattern))?.groups;
    const family = pathIn(folderOf(pattern), baseNameOf(pattern).replace(SPLIT_IN_NAME, ""));
    const earlier = found.get(family);
    const split = groups?.train ? "train" : groups?.valid ? "valid" : "test";
    if (!groups || idColumnsOf(sample).length === 0)
      found.set(pattern, { stem: stemOf(pattern), paths: { path: pattern }, sample });
    else if (earlier && "splits" in earlier.paths) earlier.paths.splits[split] = pattern;
    else found.set(family, { stem: stemOf(family), paths: { splits: { [split]: pattern } }, sample });
  }
  return [...found.values()];
}
function idColumnsOf({ columns }) {
  return columns.filter((name) => ID_COLUMN.test(name));
}
function valuesOf({ columns, rows }, column) {
  const at = columns.indexOf(column);
  return rows.map((cells) => String(cells[at]));
}
function isUnique(sample, column) {
  return new Set(valuesOf(sample, column)).size === sample.rows.length;
}
function folderOfTable({ paths }) {
  return folderOf("path" in paths ? paths.path : Object.values(paths.splits)[0]);
}
function settingsOf({ stem, paths, sample }) {
  const ids = idColumnsOf(sample);
  const isOwn = (column) => /^(id|row|index|idx)$/i.test(column) || looseName(stem).startsWith(looseName(column).replace(/(id|idx|index)$/, ""));
  if ("splits" in paths) {
    const foreign = ids.filter((column) => !/^(id|row|index|idx)$/i.test(column));
    return { ...paths, key: foreign.length >= 2 ? foreign.slice(0, 2) : ids.slice(0, 1) };
  }
  const id = ids.find((column) => (isOwn(column) || ids.length === 1) && isUnique(sample, column));
  if (id === void 0) return { ...paths, key: ids.length >= 2 ? ids.slice(0, 2) : void 0 };
  return { ...paths, id, name: sample.columns.find((column) => NAME_COLUMN.test(column)) };
}
function mayReferTo(from, column, to, id) {
  const ids = new Set(valuesOf(to, id));
  return to.rows.length === SAMPLED_ROWS || valuesOf(from, column).some((value) => ids.has(value));
}
async function proposeTables(release, nameFor) {
  const tables = (await findTables(release)).map((found) => ({
    found,
    name: nameFor(found.stem),
    settings: settingsOf(found)
  }));
  return tables.map(({ found, name, settings }) => {
    const ownerOf = (column) => {
      const stem = looseName(column).replace(/(id|idx|index)$/, "");
      const named = tables.filter(
        (one) => one.settings.id !== void 0 && looseName(one.found.stem).replace(/s$/, "") === stem
      );
      return named.find((one) => folderOfTable(one.found) === folderOfTable(found)) ?? named.find((one) => mayReferTo(found.sample, column, one.found.sample, one.settings.id));
    };
    const references = idColumnsOf(found.sample).flatMap(
      (column) => column !== settings.id && ownerOf(column) ? [[column, ownerOf(column).name]] : []
    );
    const twin = tables.find(
      (other) => other.name !== name && settings.name !== void 0 && other.settings.name === settings.name
    );
    const owner = settings.id === void 0 ? void 0 : ownerOf(settings.id);
    const target = owner?.name === name ? void 0 : owner ?? twin;
    return {
      name,
      settings: { ...settings, references: references.length > 0 ? Object.fromEntries(references) : void 0 },
      hints: [
        `Columns: ${found.sample.columns.slice(0, 12).join(", ")}`,
        ...settings.splits && settings.key?.length === 1 ? ["If each split numbers its own rows, make the key the columns that hold the content"] : [],
        ...target ? [`If its ID i is ID i of ${target.name}, add  same-ids-as: ${target.name}`] : []
      ]
    };
  });
}

// src/init/propose-config.ts
var HEADING = " yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/benchlint/v1/schemas/config.schema.json";
var FOOTER = [
  " expect: { users: 1000, items: 500, split: [60, 20, 20] }  # what the paper or the dataset card states",
  " rules: { keys/unique-rows: error }  # error, warning or off",
  " published: [hf://datasets/OWNER/NAME]  # for the nightly audit"
].join("\n");
function nameGiver() {
  const taken = /* @__PURE__ */ new Set(["runs"]);
  return (wanted) => {
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted}-${number}`;
    taken.add(name);
    return name;
  };
}
async function proposeConfig(release) {
  const nameFor = nameGiver();
  const names = /* @__PURE__ */ new Map();
  const isFirst = (set) => release.sets.find(({ folder, layout }) => folder === set.folder && layout === set.layout) === set;
  for (const set of release.sets.filter(isFirst)) {
    const short = set.folder === "." ? set.layout : baseNameOf(set.folder);
    const isShared = release.sets.some(({ folder }) => folder !== set.folder && baseNameOf(folder) === short);
    names.set(set, nameFor(isShared ? set.folder : short));
  }
  const { sameData } = await findSameData(release, (part) => release.load(part));
  const tables = await proposeTables(release, nameFor);
  const unlessEmpty = (value) => Object.keys(value).length > 0 ? value : void 0;
  const document = new import_yaml.Document({
    version: 1,
    sets: unlessEmpty(
      Object.fromEntries([...names].map(([{ layout, folder }, name]) => [name, { layout, path: folder }]))
    ),
    "same-data": unlessEmpty(sameData.map(({ sets }) => sets.flatMap((set) => names.get(set) ?? []))),
    tables: unlessEmpty(Object.fromEntries(tables.map(({ name, settings }) => [name, settings])))
  });
  const inline = (keys) => {
    const node = document.getIn(keys);
    if ((0, import_yaml.isCollection)(node)) node.flow = true;
  };
  for (const name of names.values()) inline(["sets", name]);
  for (const group of sameData.keys()) inline(["same-data", group]);
  for (const { name, hints } of tables) {
    for (const setting of ["key", "references"]) inline(["tables", name, setting]);
    const node = document.getIn(["tables", name]);
    if ((0, import_yaml.isCollection)(node)) node.commentBefore = hints.map((hint) => ` ${printable(hint)}`).join("\n");
  }
  document.commentBefore = HEADING;
  document.comment = FOOTER;
  return {
    text: document.toString({ lineWidth: 0 }),
    sets: [...names.values()],
    tables: tables.map(({ name }) => name)
  };
}
export {
  proposeConfig
};
