import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  amended,
  auditPlan,
  mergeShares
} from "./chunk-K6YPGVE5.js";
import {
  publishedOf,
  withCheckoutConfig
} from "./chunk-ZVKNGXLQ.js";
import {
  Plan
} from "./chunk-LRPWK2DA.js";
import {
  ACTIONS_BOT,
  LONGEST_BODY,
  auditOptionsOf,
  checkoutOf,
  connect,
  info,
  lacksPermission,
  publish,
  viewOf,
  warn
} from "./chunk-JNE6MKZF.js";
import {
  readSavedReport
} from "./chunk-ZRZEAB7T.js";
import "./chunk-UI6X5T7J.js";
import "./chunk-43ROH7PG.js";
import "./chunk-SMXGZPHH.js";
import {
  array,
  boolean,
  int,
  object,
  string,
  unknown
} from "./chunk-E7LYREJL.js";
import {
  groupBy,
  render
} from "./chunk-DUQNXPQI.js";
import "./chunk-GBFXBYL4.js";
import "./chunk-VYU267UG.js";
import "./chunk-BPYT4AGQ.js";
import "./chunk-QNVZVEEQ.js";
import "./chunk-CEDDLTOH.js";
import "./chunk-EVBTPVWF.js";
import "./chunk-D34KBUII.js";
import "./chunk-JLFEZYK7.js";
import "./chunk-MX6JPQZU.js";
import "./chunk-SGH77IWX.js";
import "./chunk-V5EDCHGJ.js";
import "./chunk-QHCJLFQX.js";
import "./chunk-MU4DX2CQ.js";
import "./chunk-YW2MIIVZ.js";
import "./chunk-ZQOTNQYN.js";
import "./chunk-C7RRNALL.js";
import "./chunk-E7NKYF5O.js";
import "./chunk-ZVFRIKJ3.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-SL3PI5SC.js";
import "./chunk-G327IBVG.js";
import "./chunk-4OSIWGCT.js";
import "./chunk-TJ556MQM.js";
import "./chunk-VGSFXXRS.js";
import {
  checkKey,
  exitCodeOf,
  isError,
  isWarning,
  sha256Of
} from "./chunk-YBT27MJO.js";
import "./chunk-ZVJR33EM.js";
import "./chunk-NWXYK2TZ.js";
import "./chunk-PNCR7D2G.js";
import {
  bullets,
  code,
  paragraphs,
  titled
} from "./chunk-HFB67KAA.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  compareText,
  counted
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/github/tracking-issue.ts
var LONGEST_TRACKING_TEXT = LONGEST_BODY - 100;
var TITLE = "Nightly audit of the published versions";
var Issue = object({
  number: int(),
  state: string(),
  body: string().nullish(),
  user: object({ login: string() }).nullish(),
  pull_request: unknown().optional()
});
var TrackingIssue = class {
  github;
  marker;
  constructor(github, key) {
    this.github = github;
    this.marker = `<!-- benchlint-nightly:${sha256Of(key).slice(0, 16)} -->`;
  }
  /** Most repositories use the workflow's token, which saves paging through everyone's issues. */
  async find() {
    return await this.findAmong({ creator: ACTIONS_BOT }) ?? this.findAmong({});
  }
  /** Creates the issue unless `issue` is given, and returns its number. */
  async save(issue, text, open) {
    const body = `${this.marker}
${text}`;
    const saved = issue ?? await this.github.create("/issues", { title: TITLE, body }, Issue, () => this.find());
    const state = open ? "open" : "closed";
    const changes = { ...issue && { body }, ...saved.state !== state && { state } };
    if (Object.keys(changes).length > 0) await this.github.update(`/issues/${saved.number}`, changes);
    return saved.number;
  }
  /** The oldest, whose memory goes back furthest. The workflow's own stays ours when another token takes over. */
  async findAmong(filters) {
    const issues = await this.github.list("/issues", Issue, { state: "all", direction: "asc", ...filters });
    const marked = issues.filter((issue) => !issue.pull_request && issue.body?.startsWith(this.marker));
    return marked.find(({ user }) => user?.login === ACTIONS_BOT) ?? (await this.github.ownAmong(marked))[0];
  }
};

// src/nightly/memory.ts
import { deflateRawSync, inflateRawSync } from "node:zlib";
var FORMAT_VERSION = 1;
var LONGEST_LINE = 48e3;
var LINE = /^<!-- benchlint-memory:(\d+) (.*?) -->\r?$/m;
var VANISHED = "vanished";
var Sighting = object({
  source: string(),
  /** The day, in UTC. */
  since: string(),
  content: string(),
  commit: string().optional(),
  /** The other content that it has now, or `VANISHED`. */
  now: string().optional()
});
var Memory = object({
  /** Each tag and release, as it was first seen. */
  seen: array(Sighting),
  /** For each version that has findings, a hash of them. */
  findings: array(object({ source: string(), hash: string() })),
  /** The issue's text was written on a night when a service failed. */
  interrupted: boolean()
});
var NO_MEMORY = { seen: [], findings: [], interrupted: false };
function memoryText(memory) {
  const { seen, findings, interrupted } = Memory.parse(memory);
  const sorted = (items) => items.sort((left, right) => compareText(left.source, right.source));
  return JSON.stringify({ seen: sorted(seen), findings: sorted(findings), interrupted });
}
function memoryLine(memory) {
  const line = `<!-- benchlint-memory:${FORMAT_VERSION} ${deflateRawSync(memoryText(memory)).toString("base64")} -->`;
  if (line.length <= LONGEST_LINE) return line;
  throw new Problem(
    `The tracking issue has no room to remember ${counted(memory.seen.length, "version")}.`,
    "Name fewer versions in `published`, and delete the issue to start afresh."
  );
}
function readMemory(body) {
  const [, version, encoded = ""] = LINE.exec(body) ?? [];
  if (Number(version) > FORMAT_VERSION) {
    const cause = `The tracking issue's memory has version ${version}, and this benchlint reads version ${FORMAT_VERSION}.`;
    throw new Problem(cause, "Upgrade benchlint.");
  }
  try {
    return Memory.parse(JSON.parse(inflateRawSync(Buffer.from(encoded, "base64")).toString()));
  } catch {
    throw new Problem(
      "The tracking issue's memory is missing or damaged.",
      "Restore its hidden second line from the issue's edit history, or delete the issue to start afresh."
    );
  }
}

// src/nightly/history.ts
var CONTENT_DIGITS = 32;
var COMMIT_DIGITS = 12;
var ACCEPT = "If that was meant, tick its box in the tracking issue.";
function sightingOf({ source, content, revision }, since) {
  if (content === void 0) return void 0;
  return { source, since, content: content.slice(0, CONTENT_DIGITS), commit: revision?.slice(0, COMMIT_DIGITS) };
}
function compared(first, tonight, plan) {
  const standing = plan.standingOf(first.source);
  if (standing === "unplanned") return { ...first, now: void 0 };
  if (standing === "vanished") return { ...first, now: VANISHED };
  if (tonight === void 0) return first;
  const same = tonight.content === first.content || first.commit !== void 0 && tonight.commit === first.commit;
  return { ...first, now: same ? void 0 : tonight.content };
}
function seenAfter(seen, report, plan, today) {
  const tonight = new Map((report.sources ?? []).map((summary) => [summary.source, sightingOf(summary, today)]));
  const known = new Set(seen.map(({ source }) => source));
  const fresh = plan.versions.filter(({ kind, source }) => kind !== "branch" && !known.has(source));
  return [
    ...seen.map((first) => compared(first, tonight.get(first.source), plan)),
    ...fresh.flatMap(({ source }) => tonight.get(source) ?? [])
  ];
}
function accepted({ source, now }, today) {
  return now === void 0 || now === VANISHED ? [] : [{ source, since: today, content: now }];
}
function findingsOf(seen) {
  return seen.filter(({ now }) => now !== void 0).map(findingOf);
}
function findingOf({ source, since, commit, now }) {
  const first = `first seen on ${since}${commit ? `, at commit ${commit.slice(0, 7)}` : ""}`;
  const wording = now === VANISHED ? {
    rule: "published/still-available",
    message: `This version has vanished. It was ${first}.`,
    nextStep: `Publish it again, since results may cite it. ${ACCEPT}`
  } : {
    rule: "published/same-content",
    message: `This version's content has changed since it was ${first}.`,
    nextStep: `Restore it, and publish the change under a new name. ${ACCEPT}`
  };
  const one = { examined: 1, violations: 1, examples: [], fingerprint: now };
  return { ...wording, set: ".", subject: "version", severity: "error", status: "failed", ...one, source };
}

// src/nightly/issue-text.ts
var MOST_LISTED = 20;
var TICKED = /^[-*] \[x\] .*<!-- accept:([0-9a-f]+) -->/gim;
var FOOTER = "<sub>benchlint keeps this issue: it opens on a failure and closes on recovery. Please don't delete it, since it also remembers each version's content. Each night's result is in that run's summary.</sub>";
function changeId({ source, now }) {
  return sha256Of(JSON.stringify([source, now])).slice(0, 16);
}
function tickedAmong(seen, body) {
  const ticked = new Set([...body.matchAll(TICKED)].map(([, id]) => id));
  return new Set(seen.filter((sighting) => sighting.now !== void 0 && ticked.has(changeId(sighting))));
}
function box(sighting) {
  const change = sighting.now === VANISHED ? "is withdrawn" : "has new content";
  return `[ ] Accept that ${code(sighting.source)} ${change} <!-- accept:${changeId(sighting)} -->`;
}
function issueText(report, memory, unconfirmed, view) {
  const changes = memory.seen.filter(({ now }) => now !== void 0);
  const head = memoryLine(memory);
  const tail = paragraphs([
    titled("Had findings when last audited in full", bullets(unconfirmed, MOST_LISTED, code)),
    titled("If a change was meant, tick its box. The next run accepts it.", bullets(changes, MOST_LISTED, box)),
    FOOTER
  ]);
  const maxBytes = LONGEST_TRACKING_TEXT - head.length - tail.length - 10;
  return paragraphs([head, render(report, "markdown", { ...view, maxBytes }).trimEnd(), tail]);
}

// src/nightly/track.ts
async function track(tracker, night) {
  const issue = await tracker.find();
  const body = issue?.body ?? "";
  const before = issue ? readMemory(body) : NO_MEMORY;
  const today = (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
  const ticked = tickedAmong(before.seen, body);
  const settled = before.seen.flatMap((sighting) => ticked.has(sighting) ? accepted(sighting, today) : sighting);
  const seen = seenAfter(settled, night.report, night.plan, today);
  const report = amended(night.report, { checks: findingsOf(seen) });
  const isInterrupted = interruptionsOf(night);
  const found = hashedFindings(report, night.failOn);
  const kept = before.findings.filter(({ source }) => isInterrupted(source));
  const fresh = found.filter(({ source }) => !kept.some((earlier) => earlier.source === source));
  const interrupted = [...night.plan.versions, ...seen].some(({ source }) => isInterrupted(source));
  const memory = { seen, findings: [...kept, ...fresh], interrupted };
  const wasOpen = issue?.state === "open";
  const open = fresh.length > 0 || wasOpen && (found.length > 0 || exitCodeOf(report, "error") !== 0);
  const written = open !== wasOpen || differs(before, memory);
  const unconfirmed = kept.map(({ source }) => source);
  return {
    report,
    async save() {
      if (!written) return issue && { number: issue.number, open, written };
      return {
        number: await tracker.save(issue, issueText(report, memory, unconfirmed, night.view), open),
        open,
        written
      };
    }
  };
}
function differs(before, after) {
  return memoryText(before) !== memoryText({ ...after, interrupted: before.interrupted && after.interrupted });
}
function interruptionsOf({ plan, report }) {
  const whole = new Set(report.sources?.filter(({ interrupted }) => !interrupted).map(({ source }) => source));
  return (source) => {
    const standing = plan.standingOf(source);
    return standing === "unknown" || standing === "listed" && !whole.has(source);
  };
}
function hashedFindings({ checks }, failOn) {
  const findings = checks.filter((check) => isError(check) || failOn === "warning" && isWarning(check));
  const identityOf = (check) => `${checkKey(check)} ${check.violations} ${check.fingerprint}`;
  return groupBy(findings, ({ source = "" }) => source).map((group) => ({
    source: group[0].source ?? "",
    hash: sha256Of(group.map(identityOf).sort().join("\n")).slice(0, 12)
  }));
}

// src/action/nightly.ts
function logProgress(activity) {
  if (!activity.startsWith("Reading ")) info(activity);
}
function sharesOf({ inputs, context }) {
  return inputs.savedReports.flatMap((path) => {
    try {
      return readSavedReport(path, context.workspace);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      warn(error.message);
      return [];
    }
  });
}
function trackingObstacle(error, consequence) {
  if (!(error instanceof Problem)) throw error;
  const permission = "Give the job the permission `issues: write`, and check that the repository has issues switched on.";
  return { message: `${consequence} ${error.message}`, remedy: lacksPermission(error) ? permission : error.remedy };
}
async function tracked(run, key, night) {
  let { report } = night;
  let consequence = "The tracking issue can't be read, so a changed or vanished version would go unnoticed.";
  try {
    const tracking = await track(new TrackingIssue(await connect(run), key), night);
    report = tracking.report;
    consequence = "The tracking issue can't be written.";
    const issue = await tracking.save();
    const url = issue && `${run.context.repositoryUrl}/issues/${issue.number}`;
    if (issue)
      info(`The tracking issue is ${issue.open ? "open" : "closed"}${issue.written ? "" : ", and unchanged"}: ${url}`);
    return report;
  } catch (error) {
    return amended(report, { obstacles: [trackingObstacle(error, consequence)] });
  }
}
async function nightly(run) {
  const { inputs, context } = run;
  const checkout = checkoutOf(run);
  const folder = checkout?.path ?? ".";
  const options = withCheckoutConfig(folder, { ...auditOptionsOf(run, checkout), progress: logProgress });
  const published = await publishedOf(inputs.published, options);
  if (published.length === 0) return false;
  const plan = await Plan.of(published, options);
  const report = inputs.savedReports.length > 0 ? mergeShares(plan, sharesOf(run)) : await auditPlan(plan, options);
  const view = { ...viewOf(context), commit: void 0 };
  publish(await tracked(run, folder, { plan, report, failOn: inputs.failOn, view }), inputs.failOn, view);
  return true;
}
export {
  nightly
};
