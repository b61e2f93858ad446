// Writes what follows from the code: the rule reference, the Action's tables, the README's comment and the JSON Schemas.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import * as z from 'zod';
import { configSchema } from '../src/config/config-schema.ts';
import { lockSchema } from '../src/config/lockfile.ts';
import { audit } from '../src/engine/audit.ts';
import { reportSchema } from '../src/report/report-schema.ts';
import { render } from '../src/reporters/render.ts';
import { pipeTable } from '../src/reporters/table.ts';
import { RULES } from '../src/rules/registry.ts';

const EXAMPLE = 'examples/huggingbench-like';
const OTHER_TASKS = /^(classification|tracing|HuggingKG)/;
const CATALOGUED_FAMILIES = /^(keys|splits|encodings|identity)\//;

function table(header: string[], rows: string[][]): string {
  return pipeTable({ header, rows, figures: [] });
}

/** Replaces what stands between `<!-- NAME -->` and `<!-- /NAME -->`. */
function fillIn(path: string, name: string, content: string): void {
  const text = readFileSync(path, 'utf8');
  const section = new RegExp(`(<!-- ${name} -->\n).*(<!-- /${name} -->)`, 's');
  if (!section.test(text)) throw new Error(`${path} has no section marked ${name}`);
  writeFileSync(
    path,
    text.replace(section, (_, open, close) => `${open}${content}\n${close}`),
  );
}

const checks = (await audit(EXAMPLE)).checks.filter(({ set }) => !OTHER_TASKS.test(set));
const checksOf = (id: string): number => checks.filter(({ rule }) => rule === id).length;
const catalogued = checks.filter(({ rule }) => CATALOGUED_FAMILIES.test(rule)).length;
const overview = table(
  ['Rule', 'Default', 'Holds when', 'Checks'],
  RULES.map(({ id, severity, docs }) => [`\`${id}\``, severity, docs.what, String(checksOf(id) || '')]),
);
writeFileSync(
  'docs/rules.md',
  `# Rules

A **check** is a rule applied to one subject, such as a list or a pair of splits. A failed \`error\` fails the audit, and the
[config](config.md) changes a rule's severity. \`benchlint explain RULE\` prints what a rule counts and why, how to mend
a finding, and when to waive one.

The last column counts the checks on HuggingBench's recommendation task, of four graph sets and two matrix sets. The \`keys\`, \`splits\`, \`encodings\` and
\`identity\` families sum to ${catalogued}. The published audit's summaries name only the families and the total, so this catalogue is our own
reconstruction, and we have not run it on the published files.

${overview}
`,
);

const change = await audit('.', { cwd: 'examples/slipped-labels/head', base: '../base' });
const comment = render(change, 'markdown').split('<details>')[0]!.trim();
fillIn('README.md', 'comment', comment.replace(/^/gm, '> ').replace(/ +$/gm, ''));

type Described = Record<string, { description: string; default?: string }>;
const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8')) as Record<'inputs' | 'outputs', Described>;
const inputRows = Object.entries(inputs).map(([name, input]) => [
  `\`${name}\``,
  input.default ? `\`${input.default}\`` : '',
  input.description,
]);
const outputRows = Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, description]);
fillIn(
  'docs/action.md',
  'inputs',
  `${table(['Input', 'Default', 'Meaning'], inputRows)}\n\n${table(['Output', 'Meaning'], outputRows)}`,
);

for (const [name, schema] of Object.entries({ config: configSchema, report: reportSchema, lock: lockSchema })) {
  writeFileSync(
    `schemas/${name}.schema.json`,
    `${JSON.stringify(z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }), null, 2)}\n`,
  );
}
