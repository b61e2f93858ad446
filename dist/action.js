import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  GitHubFailure,
  LONGEST_BODY,
  LONGEST_MESSAGE,
  auditOptionsOf,
  checkoutOf,
  connect,
  debug,
  getInput,
  getMultilineInput,
  info,
  lacksPermission,
  publish,
  readContext,
  record,
  spellingsOf,
  viewOf,
  warn
} from "./chunk-JNE6MKZF.js";
import {
  readSavedReports
} from "./chunk-ZRZEAB7T.js";
import "./chunk-UI6X5T7J.js";
import "./chunk-43ROH7PG.js";
import {
  entriesAt
} from "./chunk-RN44W3DR.js";
import {
  fetchLfsObjects
} from "./chunk-J6YF4WKJ.js";
import "./chunk-SMXGZPHH.js";
import {
  _enum,
  array,
  int,
  number,
  object,
  string
} from "./chunk-E7LYREJL.js";
import {
  commitOf,
  findCommit,
  findRepository
} from "./chunk-XFGJQJB7.js";
import {
  git,
  recordsOf,
  tryGit
} from "./chunk-RDK5NXKL.js";
import "./chunk-4OIXIRP6.js";
import {
  baseWarning,
  folderOf,
  render,
  rootOf
} from "./chunk-DUQNXPQI.js";
import "./chunk-GBFXBYL4.js";
import {
  audit,
  reportOf,
  unreadableBase
} from "./chunk-VYU267UG.js";
import "./chunk-BPYT4AGQ.js";
import "./chunk-QNVZVEEQ.js";
import "./chunk-CEDDLTOH.js";
import "./chunk-EVBTPVWF.js";
import {
  isDataFile
} from "./chunk-D34KBUII.js";
import {
  matcherOf
} from "./chunk-JLFEZYK7.js";
import {
  openDirectory,
  openSource
} from "./chunk-MX6JPQZU.js";
import {
  ReleaseFiles,
  loadConfig
} from "./chunk-SGH77IWX.js";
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
  FAIL_ON,
  exitCodeOf,
  sha256Of
} from "./chunk-YBT27MJO.js";
import "./chunk-ZVJR33EM.js";
import {
  CONFIG_NAMES,
  LOCK_NAME
} from "./chunk-NWXYK2TZ.js";
import {
  SourceFailure
} from "./chunk-PNCR7D2G.js";
import {
  inert
} from "./chunk-HFB67KAA.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import {
  Codebook
} from "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import {
  Problem,
  attempt,
  explanationOf,
  messageOf
} from "./chunk-3YCPJSHE.js";
import {
  compareText,
  listed,
  quoted
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/sources/git/base.ts
var COMMIT_ID = /^(?!0+$)([0-9a-f]{40}|[0-9a-f]{64})$/;
async function findBaseCommit(cwd, { baseSha, headSha }) {
  const repository = await findRepository(cwd);
  const parents = await parentsOfHead(repository);
  const base = parents.length === 2 && parents[1] === headSha ? parents[0] : baseSha;
  if (base === void 0 || !COMMIT_ID.test(base)) {
    throw new Problem("The event names no base commit.", "Compare on a pull request or in a merge queue.");
  }
  if (await findCommit(repository, base) === void 0) await fetchCommit(repository, base);
  return base;
}
async function parentsOfHead({ location }) {
  const { output } = await tryGit(location, ["cat-file", "commit", "HEAD"]);
  const [header = ""] = output.toString().split("\n\n", 1);
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}
async function fetchCommit(repository, commit) {
  const depth = repository.shallow ? ["--depth=1"] : [];
  const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...depth, "origin", commit];
  const { complaint } = await tryGit(repository.location, args);
  if (await findCommit(repository, commit) !== void 0) return;
  throw new SourceFailure(
    "unreachable",
    `The base commit ${commit.slice(0, 7)} is not in the checkout, and fetching it failed: ${complaint}.`,
    "Set `fetch-depth: 0` on actions/checkout, or leave `persist-credentials` on."
  );
}

// src/github/pull-requests.ts
var MOST_PULL_REQUEST_FILES = 3e3;
var MOST_COMPARED_FILES = 300;
var ChangedFile = object({ filename: string(), previous_filename: string().nullish() });
var PullRequest = object({
  number: int(),
  head: object({ sha: string(), repo: object({ full_name: string() }).nullish() })
});
async function changedFiles(github, { pullRequest, baseSha, headSha }) {
  const [files, limit] = pullRequest === void 0 ? [
    (await github.get(`/compare/${baseSha}...${headSha}`, object({ files: array(ChangedFile) }))).files,
    MOST_COMPARED_FILES
  ] : [await github.list(`/pulls/${pullRequest}/files`, ChangedFile), MOST_PULL_REQUEST_FILES];
  if (files.length >= limit) return void 0;
  return files.flatMap(({ filename, previous_filename: before }) => before ? [filename, before] : [filename]);
}
async function currentHead(github, pullRequest) {
  const pull = await github.get(`/pulls/${pullRequest}`, PullRequest).catch(() => void 0);
  return pull?.head.sha;
}
async function pullRequestsOf(github, run) {
  const origin = run.head_repository?.full_name;
  if (!origin) return [];
  const byBranch = run.head_branch ? { head: `${origin.split("/")[0]}:${run.head_branch}` } : void 0;
  const open = await github.list("/pulls", PullRequest, { state: "open", ...byBranch });
  return open.filter(({ head }) => head.sha === run.head_sha && head.repo?.full_name === origin).map(({ number: number2 }) => number2);
}

// src/github/comment.ts
var LONGEST_COMMENT = LONGEST_BODY - 200;
var RUN_MARKER = /^<!-- benchlint-run:(\d+) -->\r?$/m;
var Comment = object({
  id: number(),
  body: string().nullish(),
  user: object({ login: string() }).nullish()
});
function markerOf(key) {
  return `<!-- benchlint:${sha256Of(key).slice(0, 16)} -->`;
}
function runOf({ body }) {
  return Number(RUN_MARKER.exec(body ?? "")?.[1] ?? 0);
}
async function update(github, comment2, body) {
  try {
    if (comment2.body !== body) await github.update(`/issues/comments/${comment2.id}`, { body });
    return true;
  } catch (error) {
    if (error instanceof GitHubFailure && error.kind === "missing") return false;
    throw error;
  }
}
async function postComment(github, posting) {
  const { pullRequest, headSha, runId } = posting;
  const path = `/issues/${pullRequest}/comments`;
  const marker = markerOf(posting.key);
  const body = `${marker}
<!-- benchlint-run:${runId} -->
${posting.text}`;
  const findOwn = async () => github.ownAmong((await github.list(path, Comment)).filter((comment2) => comment2.body?.startsWith(marker)));
  const own = await findOwn();
  if (own.some((comment2) => runOf(comment2) > runId)) return "superseded";
  const updated = await Promise.all(own.map((comment2) => update(github, comment2, body)));
  if (updated.includes(true)) return "updated";
  if (!posting.mayCreate) return "unneeded";
  if ((await currentHead(github, pullRequest) ?? headSha) !== headSha) return "superseded";
  await github.create(path, { body }, Comment, async () => (await findOwn())[0]);
  return "created";
}

// src/action/commenting.ts
var OUTCOMES = {
  created: "Posted the comment.",
  updated: "Updated the comment.",
  unneeded: "No comment is needed.",
  superseded: "Left the comment to a newer run."
};
function warnOfNoComment(error) {
  const remedy = "Give the job the permission `pull-requests: write`. Pull requests from forks and from Dependabot get a read-only token: see 'Pull requests from forks' in benchlint's docs/action.md.";
  const reason = lacksPermission(error) ? `${messageOf(error)} ${remedy}` : explanationOf(error);
  warn(`The comment was not posted. ${reason} The job summary holds the report.`);
}
async function comment(run, report, view, target) {
  const { comment: mode, failOn } = run.inputs;
  if (mode === "never") return;
  const failing = report.verdict !== "pass" || exitCodeOf(report, failOn) !== 0;
  const mayCreate = failing || mode === "always" && !report.untouched;
  const { postscript = "", ...posting } = target;
  try {
    const text2 = render(report, "markdown", { ...view, maxBytes: LONGEST_COMMENT - postscript.length }) + postscript;
    info(OUTCOMES[await postComment(await connect(run), { ...posting, text: text2, mayCreate })]);
  } catch (error) {
    warnOfNoComment(error);
  }
}
async function commentOnPullRequest(run, report, view, key) {
  const { proposal, runId } = run.context;
  if (proposal?.pullRequest === void 0) return;
  await comment(run, report, view, { pullRequest: proposal.pullRequest, headSha: proposal.headSha, runId, key });
}

// src/action/touched.ts
import { join as join2, resolve } from "node:path";

// src/engine/touched.ts
var GIT_SETTINGS = /(^|\/)\.(gitattributes|lfsconfig|gitmodules)$/;
async function touchTest(address, options = {}) {
  const test = await attempt(async () => {
    const source = await openSource(address, options);
    const { config } = await loadConfig(new ReleaseFiles(source, new Codebook()), options).finally(
      () => source.close()
    );
    const tables = Object.values(config.tables ?? {}).flatMap(({ path, splits = {}, schema }) => [
      path,
      schema,
      ...Object.values(splits)
    ]);
    const isDeclared = matcherOf([
      ...tables.filter((path) => path !== void 0),
      ...config.runs?.logs ?? [],
      ...CONFIG_NAMES,
      LOCK_NAME
    ]);
    const isIgnored = matcherOf(config.ignore ?? []);
    const holdsData = (path) => source.files.some((file) => file.path === path ? file.refused : file.path.startsWith(`${path}/`));
    return (path) => isDeclared(path) || GIT_SETTINGS.test(path) || !isIgnored(path) && (isDataFile(path) || holdsData(path));
  });
  return test instanceof Problem ? () => true : test;
}

// src/sources/git/changes.ts
import { existsSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
var DIFF = ["diff", "--name-only", "-z", "--no-renames", "--no-ext-diff", "--relative"];
async function changedPaths(cwd, revision) {
  const repository = await findRepository(cwd);
  const commit = await commitOf(repository, revision);
  const before = new Map((await entriesAt(repository, commit)).map(({ file }) => [file.path, file]));
  if (!existsSync(cwd)) return new Set(before.keys());
  const root = realpathSync.native(cwd);
  const edited = new Set(recordsOf(await git(root, [...DIFF, commit, "--", "."]), "\0"));
  function isUnchanged({ path, refused }) {
    const old = before.get(path);
    if (old === void 0 || old.refused !== refused) return false;
    if (refused !== void 0) return !edited.has(path);
    const target = relative(root, realpathSync.native(join(root, path))).replaceAll(sep, "/");
    return !edited.has(target) && before.get(target)?.blob === old.blob;
  }
  const { files } = openDirectory(root, cwd);
  const unchanged = new Set(files.filter(isUnchanged).map(({ path }) => path));
  const paths = [...before.keys(), ...files.map(({ path }) => path)];
  return new Set(paths.filter((path) => !unchanged.has(path)).sort(compareText));
}

// src/action/touched.ts
var CHECKOUT_SETTINGS = [".gitattributes", ".lfsconfig"];
function holds(changed, path) {
  return `${path}/`.startsWith(`${changed}/`);
}
function testFromTop({ inputs, context }, checkout, matters) {
  const roots = spellingsOf(checkout, checkout.path);
  const config = inputs.config ? spellingsOf(checkout, resolve(context.workspace, inputs.config)) : [];
  const whole = [...roots, ...config, ...CHECKOUT_SETTINGS, ...context.workflowPath ? [context.workflowPath] : []];
  const prefixes = roots.map((root) => root === "." ? "" : `${root}/`);
  return (changed) => whole.some((path) => holds(changed, path)) || prefixes.some((prefix) => changed.startsWith(prefix) && matters(changed.slice(prefix.length)));
}
async function changedOnDisk({ top, path }, base) {
  return base === void 0 ? [] : [...await changedPaths(join2(top, path), base)];
}
async function reasonToAudit(run, proposal, checkout, base) {
  try {
    const listed2 = await changedFiles(await connect(run), proposal);
    if (!listed2) return "GitHub lists only some of the changed files.";
    const matters = checkout.isArchive ? () => false : await touchTest(checkout.path, auditOptionsOf(run, checkout));
    const changed = listed2.find(testFromTop(run, checkout, matters)) ?? (await changedOnDisk(checkout, base)).find(matters);
    return changed && `${quoted(changed)} has changed.`;
  } catch (error) {
    return `What changed is unknown. ${explanationOf(error)}`;
  }
}

// src/action/unaudited.ts
function stoppedReport(label, error) {
  if (error instanceof Problem) return reportOf({ label }, { problems: [error] });
  debug(inert(error instanceof Error && error.stack || messageOf(error)));
  const remedy = "If this looks like a bug, run the job again with debug logging and report what it prints.";
  return reportOf({ label }, { problems: [new Problem(`benchlint stopped: ${messageOf(error)}`, remedy)] });
}
function untouchedReport(label) {
  return { ...reportOf({ label }, { problems: [] }), verdict: "pass", untouched: true };
}

// src/action/gate.ts
async function findBase({ top, isArchive }, proposal) {
  if (isArchive) return { reason: "An archive has no base in git. Compare two archives with `benchlint diff`." };
  try {
    return { commit: await findBaseCommit(top, proposal) };
  } catch (error) {
    return { reason: explanationOf(error) };
  }
}
async function auditProposal(run, checkout, proposal) {
  const base = await findBase(checkout, proposal);
  const reason = await reasonToAudit(run, proposal, checkout, base.commit);
  if (reason === void 0) return untouchedReport(checkout.path);
  info(`Auditing the release. ${reason}`);
  const options = auditOptionsOf(run, checkout);
  if (base.commit === void 0)
    return {
      ...await audit(checkout.path, options),
      base: unreadableBase(`git:${proposal.baseSha ?? ""}`, base.reason)
    };
  const complaint = await fetchLfsObjects(await findRepository(checkout.top, checkout.path), base.commit);
  if (complaint) info(`The base's LFS files could not be fetched: ${complaint}.`);
  return audit(checkout.path, { ...options, base: `git:${base.commit}:${checkout.path}`, baseOptional: true });
}
async function gate(run) {
  const { inputs, context } = run;
  const checkout = checkoutOf(run);
  const address = checkout?.path ?? inputs.path;
  const auditing = checkout && context.proposal ? auditProposal(run, checkout, context.proposal) : audit(address, auditOptionsOf(run, checkout));
  const report = await auditing.catch((error) => stoppedReport(address, error));
  const view = viewOf(context, checkout?.isArchive ? void 0 : checkout?.path);
  const warning = baseWarning(report.base);
  if (warning) warn(warning);
  if (report.base?.state === "compared" && report.reductions.length > 0)
    warn(`This change makes the audit look at less. ${report.reductions.join(" ").slice(0, LONGEST_MESSAGE)}`);
  publish(report, inputs.failOn, view);
  await commentOnPullRequest(run, report, view, address);
}

// src/action/inputs.ts
var COMMENT_MODES = ["always", "on-failure", "never"];
function text(name) {
  return getInput(name) || void 0;
}
function lines(name) {
  return getMultilineInput(name).filter((line) => line !== "");
}
function choice(name, choices) {
  const parsed = _enum(choices).safeParse(text(name) ?? choices[0]);
  if (parsed.success) return parsed.data;
  const remedy = `Set it to ${listed(choices.map(quoted), "or")}.`;
  throw new Problem(`The input ${quoted(name)} can't be ${quoted(getInput(name))}.`, remedy);
}
function readInputs() {
  return {
    path: text("path") ?? ".",
    config: text("config"),
    githubToken: text("github-token"),
    comment: choice("comment", COMMENT_MODES),
    failOn: choice("fail-on", FAIL_ON),
    published: lines("published"),
    hfToken: text("hf-token"),
    savedReports: lines("saved-report")
  };
}

// src/action/refusals.ts
var SEE_FORKS = "To comment on pull requests from forks, see 'Pull requests from forks' in benchlint's docs/action.md.";
function refuseWrongCheckout({ inputs, context }) {
  if (context.eventName === "pull_request_target") {
    throw new Problem(
      "benchlint doesn't run on `pull_request_target`, which checks out the default branch and not the pull request's data.",
      `Use \`on: pull_request\`. ${SEE_FORKS}`
    );
  }
  if (context.workflowRun?.event.startsWith("pull_request") && inputs.savedReports.length === 0) {
    throw new Problem(
      "A `workflow_run` job checks out the default branch and not the pull request's data.",
      `Audit \`on: pull_request\`, and give this step that run's report as \`saved-report\`. ${SEE_FORKS}`
    );
  }
}

// src/action/saved.ts
var ORIGIN = "\n<sub>This report was made by the pull request's own run, whose workflow its author can change.</sub>\n";
function keyOf(report) {
  return report.sources ? "merged reports" : rootOf(report) ?? report.source;
}
async function findPullRequests(run, finished) {
  try {
    const numbers = await pullRequestsOf(await connect(run), finished);
    if (numbers.length === 0) info("No open pull request has the audited commit as its head, so there is no comment.");
    return numbers;
  } catch (error) {
    warnOfNoComment(error);
    return [];
  }
}
async function relay(run, report, finished) {
  if (finished.event !== "pull_request") {
    const cause = `The finished run was started by ${quoted(finished.event)}, so it has no pull request.`;
    throw new Problem(cause, "Add `if: github.event.workflow_run.event == 'pull_request'` to this job.");
  }
  const { id: runId, head_sha: headSha } = finished;
  const view = viewOf({ ...run.context, runId, commit: headSha }, rootOf(report));
  record(report, view);
  if (run.inputs.comment === "never") return;
  for (const pullRequest of await findPullRequests(run, finished)) {
    await comment(run, report, view, { pullRequest, headSha, runId, key: keyOf(report), postscript: ORIGIN });
  }
}
async function publishSaved(run) {
  const { inputs, context } = run;
  const report = readSavedReports(inputs.savedReports, context.workspace);
  if (context.workflowRun) return relay(run, report, context.workflowRun);
  const view = viewOf(context, rootOf(report));
  publish(report, inputs.failOn, view);
  await commentOnPullRequest(run, report, view, keyOf(report));
}

// src/action/main.ts
async function start(run) {
  refuseWrongCheckout(run);
  const isNight = ["schedule", "workflow_dispatch"].includes(run.context.eventName);
  if (isNight && await (await import("./nightly-QS6DK2L4.js")).nightly(run)) return;
  if (run.inputs.savedReports.length > 0) return publishSaved(run);
  return gate(run);
}
try {
  await start({ inputs: readInputs(), context: readContext() });
} catch (error) {
  publish(stoppedReport(folderOf(getInput("path")) ?? ".", error), "error");
}
