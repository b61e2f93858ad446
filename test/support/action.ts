import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { folderWith } from './folders.ts';
import { REPOSITORY, TOKEN } from './github-mock.ts';
import { ROOT, runHere, runNode } from './run.ts';

export const MANIFEST = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
export const SERVER_URL = 'https://github.example';

let lastRunId = 100;

/** The runner fills in the defaults of action.yml, in which the only expression is the workflow's token. */
function inputVariables(given) {
  const defaults = Object.entries(MANIFEST.inputs).map(([name, input]) => [name, input.default ?? '']);
  const inputs = { ...Object.fromEntries(defaults), 'github-token': TOKEN, ...given };
  return Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]));
}

function outputsIn(text) {
  const entries = text.replaceAll('\r\n', '\n').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** Every line that the runner would obey, in either of its two syntaxes. */
export function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties = '', message] =
      /^\s*::([^ :]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([^ \]]+)( [^\]]*)?\](.*)/.exec(line) ?? [];
    const pairs = properties
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/, 2));
    return name ? [{ name, message, ...Object.fromEntries(pairs) }] : [];
  });
}

/** The event for a pull request of the mock. */
export function pullRequestEvent({ number, head }, baseSha = 'b'.repeat(40)) {
  return { event: 'pull_request', payload: { pull_request: { number, head, base: { sha: baseSha } } } };
}

const runBundle = ({ nodeFlags, ...options }) => runNode([...nodeFlags, join(ROOT, MANIFEST.runs.main)], options);
const runSource = async (options) => runHere((await import('../../src/action/action.ts')).runAction, options);

/**
 * Runs the Action as the runner does, against the mock `github`. Each call is a later run than the last.
 * `spawned` runs the bundle in a process of its own, as the input `command` needs.
 */
export async function runAction(
  github,
  {
    workspace = folderWith(),
    event = 'push',
    payload = {},
    inputs = {},
    env = {},
    nodeFlags = [],
    spawned = !!inputs.command || nodeFlags.length > 0,
  } = {},
) {
  const temp = folderWith({ 'event.json': JSON.stringify(payload), output: '', summary: '' });
  const result = await (spawned ? runBundle : runSource)({
    nodeFlags,
    cwd: workspace,
    env: {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_OUTPUT: join(temp, 'output'),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_RUN_ID: String(++lastRunId),
      GITHUB_SERVER_URL: SERVER_URL,
      GITHUB_SHA: 'c'.repeat(40),
      GITHUB_WORKFLOW_REF: `${REPOSITORY}/.github/workflows/benchlint.yml@refs/heads/main`,
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: temp,
      BENCHLINT_CACHE: join(temp, 'cache'),
      BENCHLINT_RETRY_MS: '1',
      ...github.env,
      ...inputVariables(inputs),
      ...env,
    },
  });
  const outputs = outputsIn(readFileSync(join(temp, 'output'), 'utf8'));
  const commands = commandsIn(result.stdout + result.stderr);
  return {
    ...result,
    outputs,
    commands,
    errors: commands.filter(({ name }) => name === 'error'),
    warnings: commands.filter(({ name }) => name === 'warning'),
    summary: readFileSync(join(temp, 'summary'), 'utf8'),
    report: existsSync(outputs.report ?? '') ? JSON.parse(readFileSync(outputs.report, 'utf8')) : undefined,
  };
}
