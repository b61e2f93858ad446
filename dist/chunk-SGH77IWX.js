import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unwrap,
  unwrappedName
} from "./chunk-V5EDCHGJ.js";
import {
  RULE_IDS
} from "./chunk-QHCJLFQX.js";
import {
  CONFIG_NAMES
} from "./chunk-NWXYK2TZ.js";
import {
  SourceFailure
} from "./chunk-PNCR7D2G.js";
import {
  firstLines,
  textLines
} from "./chunk-4FU4FMTK.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  quoted,
  sizeText
} from "./chunk-OLVTG7TK.js";

// src/engine/load-config.ts
import { createReadStream, statSync } from "node:fs";
import { resolve } from "node:path";

// src/engine/release-files.ts
import { createHash } from "node:crypto";
var ReleaseFiles = class {
  source;
  #files;
  #codebook;
  #checksums = /* @__PURE__ */ new Map();
  #samples = /* @__PURE__ */ new Map();
  constructor(source, codebook) {
    this.source = source;
    this.#files = new Map(source.files.map((file) => [file.path, file]));
    this.#codebook = codebook;
  }
  get(path) {
    return this.#files.get(path);
  }
  /** The raw bytes. */
  async *read(path) {
    if (!this.#files.has(path))
      throw new Problem("There is no such file.", "Add it, or correct the path in the config.", { path });
    const hash = createHash("sha256");
    for await (const chunk of this.source.read(path)) {
      hash.update(chunk);
      yield chunk;
    }
    this.#checksums.set(path, hash.digest("hex"));
  }
  /** Runs `use` on the data inside the file, and closes the file however far it was read. */
  async open(path, use) {
    const chunks = this.read(path);
    try {
      return await use(
        await unwrap({
          path,
          name: unwrappedName(path),
          bytes: this.get(path)?.bytes ?? 0,
          chunks,
          codebook: this.#codebook
        })
      );
    } finally {
      await chunks.return(void 0);
    }
  }
  /** The first lines; none for a file that can't be read, whose fault is reported when a check needs it. */
  peek(path) {
    const sample = this.#samples.get(path) ?? this.open(path, ({ chunks }) => firstLines(chunks, path)).catch((error) => {
      if (error instanceof Problem && !(error instanceof SourceFailure)) return [];
      throw error;
    });
    this.#samples.set(path, sample);
    return sample;
  }
  text(path, mostBytes) {
    return textOf(this.read(path), path, mostBytes);
  }
  async checksum(path) {
    const known = this.#checksums.get(path) ?? this.get(path)?.sha256;
    if (known !== void 0) return known;
    for await (const _ of this.read(path)) ;
    return this.#checksums.get(path);
  }
};
async function textOf(chunks, path, mostBytes) {
  let text = "";
  for await (const line of textLines(chunks, path)) {
    text += `${line}
`;
    if (text.length > mostBytes)
      throw new Problem(`It is larger than the limit of ${sizeText(mostBytes)}.`, "Check that it is the right file.", {
        path
      });
  }
  return text;
}

// src/engine/load-config.ts
var NO_CONFIG = { config: {}, problemAt: (_, cause, remedy) => new Problem(cause, remedy) };
async function configFrom(text, path) {
  return (await import("./parse-config-ZIMN6JM4.js")).parseConfig(text, path, RULE_IDS);
}
async function readConfigText(path, cwd = ".") {
  const location = resolve(cwd, path);
  if (!statSync(location, { throwIfNoEntry: false })?.isFile())
    throw new Problem(`There is no config file ${quoted(path)}.`, "Check the path.");
  return textOf(createReadStream(location), path, LIMITS.configBytes);
}
async function ownConfigOf(files) {
  const [path, second] = CONFIG_NAMES.filter((name) => files.get(name));
  if (second) throw new Problem(`It stands beside ${path}.`, "Keep one of the two.", { path: second });
  return path ? configFrom(await files.text(path, LIMITS.configBytes), path) : NO_CONFIG;
}
async function loadConfig(files, { config, cwd }) {
  return config === void 0 ? ownConfigOf(files) : configFrom(await readConfigText(config, cwd), config);
}

export {
  ReleaseFiles,
  NO_CONFIG,
  configFrom,
  readConfigText,
  ownConfigOf,
  loadConfig
};
