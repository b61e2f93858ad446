import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_tunnel,
  require_undici
} from "./chunk-UI6X5T7J.js";
import {
  MOST_ATTEMPTS,
  Watchdog,
  checkedToken,
  endpointFrom,
  pauseAfter,
  requestedWait
} from "./chunk-43ROH7PG.js";
import {
  ZodError,
  array,
  int,
  number,
  object,
  prettifyError,
  string,
  unknown
} from "./chunk-E7LYREJL.js";
import {
  examplesOf,
  findingText,
  headline,
  isInRepository,
  obstacleText,
  obstaclesOf,
  pathOf,
  render,
  scopeOf
} from "./chunk-DUQNXPQI.js";
import {
  parseAddress
} from "./chunk-SL3PI5SC.js";
import {
  exitCodeOf,
  isError,
  isWarning
} from "./chunk-YBT27MJO.js";
import {
  inert
} from "./chunk-HFB67KAA.js";
import {
  Problem,
  explanationOf,
  messageOf
} from "./chunk-3YCPJSHE.js";
import {
  counted
} from "./chunk-OLVTG7TK.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers2;
(function(Headers3) {
  Headers3["Accept"] = "accept";
  Headers3["ContentType"] = "content-type";
})(Headers2 || (Headers2 = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function getMultilineInput(name, options) {
  const inputs = getInput(name, options).split("\n").filter((x) => x !== "");
  if (options && options.trimWhitespace === false) {
    return inputs;
  }
  return inputs.map((input) => input.trim());
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function debug(message) {
  issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// src/github/event.ts
import { readFileSync } from "node:fs";
var Commit = object({ sha: string() });
var Payload = object({
  pull_request: object({ number: int(), head: Commit, base: Commit.optional() }).optional(),
  merge_group: object({ base_sha: string(), head_sha: string() }).optional(),
  workflow_run: object({
    id: number(),
    event: string(),
    head_sha: string(),
    head_branch: string().nullish(),
    head_repository: object({ full_name: string() }).nullish()
  }).optional()
});
function readPayload(path) {
  try {
    return path ? Payload.parse(JSON.parse(readFileSync(path, "utf8"))) : {};
  } catch (error2) {
    const reason = error2 instanceof ZodError ? prettifyError(error2).replace(/\s+/g, " ") : messageOf(error2);
    throw new Problem(`The event's payload can't be read: ${reason}.`, "Check the file that GITHUB_EVENT_PATH names.");
  }
}
function proposalOf(eventName, { pull_request: pull, merge_group: group }) {
  if (eventName === "merge_group" && group) return { baseSha: group.base_sha, headSha: group.head_sha };
  if (eventName !== "pull_request" || !pull) return void 0;
  return { pullRequest: pull.number, baseSha: pull.base?.sha, headSha: pull.head.sha };
}
function readContext(env = process.env) {
  const eventName = env.GITHUB_EVENT_NAME ?? "";
  const repository = env.GITHUB_REPOSITORY ?? "";
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const proposal = proposalOf(eventName, payload);
  return {
    eventName,
    repository,
    repositoryUrl: `${env.GITHUB_SERVER_URL || "https://github.com"}/${repository}`,
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    runId: Number(env.GITHUB_RUN_ID) || 0,
    commit: proposal?.headSha ?? env.GITHUB_SHA,
    workflowPath: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[0],
    proposal,
    workflowRun: eventName === "workflow_run" ? payload.workflow_run : void 0
  };
}
function runUrlOf({ repositoryUrl, runId }) {
  return runId ? `${repositoryUrl}/actions/runs/${runId}` : void 0;
}

// src/github/failure.ts
var REMEDIES = {
  forbidden: "Check `github-token` and the job's `permissions`.",
  missing: "Check that it still exists, and the job's `permissions`.",
  rejected: "Run the job again. If it lasts, report it as a fault of benchlint.",
  "rate-limited": "Run the job again later.",
  unavailable: "Run the job again later. If it lasts, check GitHub's status."
};
var GitHubFailure = class extends Problem {
  kind;
  /** How long GitHub asks us to wait, where it says. */
  waitMs;
  constructor(kind, cause, waitMs) {
    super(cause, REMEDIES[kind]);
    this.name = "GitHubFailure";
    this.kind = kind;
    this.waitMs = waitMs;
  }
};
function kindOf(status, headers, message) {
  const limited = headers.has("retry-after") || headers.get("x-ratelimit-remaining") === "0" || /rate limit/i.test(message);
  if (status === 429 || status === 403 && limited) return "rate-limited";
  if (status === 401 || status === 403) return "forbidden";
  if (status === 404 || status === 410) return "missing";
  return status >= 500 || status === 408 ? "unavailable" : "rejected";
}
function failureOf(error2) {
  if (error2 instanceof GitHubFailure) return error2;
  const message = messageOf(error2).replace(/\s+/g, " ").slice(0, 200);
  const { response } = error2;
  if (!response) return new GitHubFailure("unavailable", `GitHub can't be reached (${message}).`);
  const headers = new Headers(response.headers);
  const kind = kindOf(response.status, headers, message);
  const cause = `GitHub answers ${response.status}${message && ` (${message})`}.`;
  return new GitHubFailure(
    kind,
    kind === "rate-limited" ? `The rate limit is used up: ${cause}` : cause,
    requestedWait(headers)
  );
}
function lacksPermission(error2) {
  return error2 instanceof GitHubFailure && (error2.kind === "forbidden" || error2.kind === "missing");
}

// src/github/client.ts
import { setTimeout as sleep } from "node:timers/promises";
var LONGEST_BODY = 65536;
var LONGEST_WAIT_MS = 3 * 6e4;
var PAUSES_FOR_RATE_LIMIT = 120;
var ACTIONS_BOT = "github-actions[bot]";
var Viewer = object({ data: object({ viewer: object({ login: string() }) }) });
async function patiently(attempt) {
  let previous;
  let waitedMs = 0;
  for (let count = 1; ; count++) {
    try {
      return await attempt(previous);
    } catch (error2) {
      if (!(error2 instanceof GitHubFailure) || !["rate-limited", "unavailable"].includes(error2.kind)) throw error2;
      const usualMs = pauseAfter(count);
      const pauseMs = Math.max(
        usualMs,
        error2.waitMs ?? (error2.kind === "rate-limited" ? usualMs * PAUSES_FOR_RATE_LIMIT : 0)
      );
      waitedMs += pauseMs;
      if (count === MOST_ATTEMPTS || waitedMs > LONGEST_WAIT_MS) throw error2;
      previous = error2;
      await sleep(pauseMs);
    }
  }
}
function nextQuery(link = "") {
  const query = /<[^<>?]*\?([^<>]*)>;\s*rel="next"/.exec(link)?.[1];
  return query === void 0 ? void 0 : Object.fromEntries(new URLSearchParams(query));
}
var GitHub = class _GitHub {
  octokit;
  repository;
  login;
  constructor(octokit, repository) {
    this.octokit = octokit;
    this.repository = repository;
  }
  /** Sends no request. Octokit loads only now, because it reads the environment as it is imported. */
  static async connect(tokenText, repository) {
    const token = checkedToken(tokenText, "github-token");
    if (!token) throw new Problem("The input `github-token` is empty.", "Leave it out to use the workflow's token.");
    const baseUrl = endpointFrom("GITHUB_API_URL", "https://api.github.com");
    const { getOctokit } = await import("./github-OU2MIZIV.js");
    return new _GitHub(getOctokit(token, { baseUrl, userAgent: "benchlint" }), repository);
  }
  async get(path, shape) {
    return (await patiently(() => this.send("GET", this.urlOf(path), shape))).value;
  }
  /** Every page. */
  async list(path, shape, filters = {}) {
    const items = [];
    let query = { ...filters, per_page: "100" };
    while (query) {
      const url = `${this.urlOf(path)}?${new URLSearchParams(query)}`;
      const { value, link } = await patiently(() => this.send("GET", url, array(shape)));
      items.push(...value);
      query = value.length > 0 ? nextQuery(link) : void 0;
    }
    return items;
  }
  async update(path, fields) {
    await patiently(() => this.send("PATCH", this.urlOf(path), unknown(), fields));
  }
  /** A POST that fails may still have been carried out, so `findCreated` is asked before it is sent again. */
  async create(path, fields, shape, findCreated) {
    let inDoubt = false;
    return patiently(async (previous) => {
      inDoubt ||= previous?.kind === "unavailable";
      const created = inDoubt ? await findCreated() : void 0;
      return created ?? (await this.send("POST", this.urlOf(path), shape, fields)).value;
    });
  }
  /** Anyone can copy a marker, so only what this token's account wrote is ours. */
  async ownAmong(items) {
    if (items.length === 0) return [];
    this.login ??= this.askLogin();
    const login = await this.login;
    return items.filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`);
  }
  /** `GET /user` is closed to a workflow's token. */
  async askLogin() {
    const url = process.env.GITHUB_GRAPHQL_URL || "/graphql";
    try {
      const { value } = await patiently(() => this.send("POST", url, unknown(), { query: "{ viewer { login } }" }));
      return Viewer.parse(value).data.viewer.login;
    } catch {
      return ACTIONS_BOT;
    }
  }
  urlOf(path) {
    return `/repos/${this.repository}${path}`;
  }
  async send(method, url, shape, data) {
    const watchdog = new Watchdog();
    try {
      const response = await this.octokit.request({ method, url, data, request: { signal: watchdog.signal } });
      const parsed = shape.safeParse(response.data);
      if (!parsed.success) throw new GitHubFailure("unavailable", "GitHub's reply is cut short or malformed.");
      return { value: parsed.data, link: response.headers.link };
    } catch (error2) {
      throw failureOf(error2);
    } finally {
      watchdog.stop();
    }
  }
};

// src/action/run.ts
function connect({ inputs, context }) {
  return GitHub.connect(inputs.githubToken, context.repository);
}
function sourceOptionsOf({ inputs, context }) {
  return { cwd: context.workspace, githubToken: inputs.githubToken, hfToken: inputs.hfToken };
}
function viewOf(context, root) {
  const { repositoryUrl, commit } = context;
  const filesUrl = root !== void 0 && commit ? `${repositoryUrl}/blob/${commit}` : void 0;
  return { root, filesUrl, commit, runUrl: runUrlOf(context) };
}

// src/action/checkout.ts
import { existsSync as existsSync2, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
function pathFrom(folder, location) {
  return relative(folder, location).replaceAll(sep, "/") || ".";
}
function isInside(folder, location) {
  const path = pathFrom(folder, location);
  return path.split("/")[0] !== ".." && !isAbsolute(path);
}
function topOf(workspace, location) {
  let top = workspace;
  for (let folder = location; folder !== workspace && isInside(workspace, folder); folder = dirname(folder)) {
    if (existsSync2(join(folder, ".git"))) top = folder;
  }
  return existsSync2(join(workspace, ".git")) ? workspace : top;
}
function checkoutOf({ inputs, context }) {
  if (parseAddress(inputs.path).kind !== "local") return void 0;
  const workspace = resolve(context.workspace);
  const location = resolve(workspace, inputs.path);
  if (!isInside(workspace, location)) return void 0;
  const top = topOf(workspace, location);
  return { top, path: pathFrom(top, location), isArchive: existsSync2(location) && statSync(location).isFile() };
}
function spellingsOf({ top }, path) {
  const location = resolve(top, path);
  const real = existsSync2(location) ? [pathFrom(realpathSync.native(top), realpathSync.native(location))] : [];
  return [.../* @__PURE__ */ new Set([pathFrom(top, location), ...real])];
}
function auditOptionsOf(run, checkout) {
  const { inputs, context } = run;
  const cwd = checkout?.top ?? context.workspace;
  return {
    ...sourceOptionsOf(run),
    cwd,
    config: inputs.config && pathFrom(cwd, resolve(context.workspace, inputs.config))
  };
}

// src/action/log.ts
function info2(message) {
  info(inert(message));
}
function warn(message) {
  warning(inert(message), { title: "benchlint" });
}

// src/action/publish.ts
import { appendFileSync as appendFileSync2, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";

// src/action/annotations.ts
var MOST_ERRORS = 9;
var MOST_WARNINGS = 7;
var LONGEST_MESSAGE = 2e3;
function annotationsOf(check) {
  const finding = `${scopeOf(check)}: ${findingText(check)}`;
  const advice = check.nextStep ? ` Fix: ${check.nextStep}` : "";
  const examples = examplesOf(check).map((place) => ({
    title: check.rule,
    message: `${place.message} (${finding})${advice}`,
    place
  }));
  return examples.length > 0 ? examples : [{ title: check.rule, message: finding + advice }];
}
function inTurns(queues, limit) {
  const turns = Array.from({ length: limit }, (_, turn) => queues.flatMap((queue) => queue[turn] ?? []));
  return turns.flat().slice(0, limit);
}
function emit(write, { title, message, place }, root) {
  const path = place && root !== void 0 ? pathOf(place, root) : void 0;
  const position = path !== void 0 && isInRepository(path) ? { file: inert(path), startLine: place?.line } : {};
  write(inert(message.slice(0, LONGEST_MESSAGE)), { title: inert(title.slice(0, 200)), ...position });
}
function annotate(report, root) {
  const obstacles = obstaclesOf(report).map(({ path, ...obstacle }) => [
    {
      title: "Could not check",
      message: obstacleText({ ...obstacle, path }),
      place: path === void 0 ? void 0 : { ...obstacle, path }
    }
  ]);
  const errors = [...report.checks.filter(isError).map(annotationsOf), ...obstacles];
  const warnings = report.checks.filter(isWarning).map((check) => annotationsOf(check).slice(0, 1));
  for (const annotation of inTurns(errors, MOST_ERRORS)) emit(error, annotation, root);
  for (const annotation of inTurns(warnings, MOST_WARNINGS)) emit(warning, annotation, root);
}

// src/action/publish.ts
var LONGEST_SUMMARY = 2 ** 20 - 1024;
function writeOutputs(report) {
  const folder = mkdtempSync(join2(process.env.RUNNER_TEMP || tmpdir(), "benchlint-"));
  const path = join2(folder, "benchlint-report.json");
  writeFileSync(path, render(report, "json"));
  const { checks, failed, violations } = report.summary;
  const digest = report.files.length > 0 && /^[0-9a-f]{64}$/.test(report.digest) ? report.digest : "";
  const outputs = { verdict: report.verdict, checks, failed, violations, digest, report: path };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
function writeSummary(report, view) {
  const path = process.env.GITHUB_STEP_SUMMARY;
  const text = render(report, "markdown", { ...view, maxBytes: LONGEST_SUMMARY });
  try {
    if (path) appendFileSync2(path, text);
  } catch (error2) {
    warn(`The job summary could not be written: ${explanationOf(error2)}`);
  }
}
function record(report, view = {}) {
  info(render(report, "text", { root: view.root, colour: true }));
  writeOutputs(report);
  writeSummary(report, view);
}
function publish(report, failOn, view = {}) {
  record(report, view);
  annotate(report, view.root);
  const exitCode = exitCodeOf(report, failOn);
  if (exitCode === 0) return;
  if (exitCode === 2) setFailed(`${headline({ ...report, verdict: "incomplete" })}.`);
  else if (report.verdict === "fail") setFailed(`${headline(report)}.`);
  else setFailed(`The audit gives ${counted(report.summary.warnings, "warning")}, and fail-on is set to warning.`);
}

export {
  getInput,
  getMultilineInput,
  debug,
  readContext,
  LONGEST_MESSAGE,
  GitHubFailure,
  lacksPermission,
  LONGEST_BODY,
  ACTIONS_BOT,
  connect,
  viewOf,
  checkoutOf,
  spellingsOf,
  auditOptionsOf,
  info2 as info,
  warn,
  record,
  publish
};
