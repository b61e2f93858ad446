import { digestOf, sha256Of, summarize, verdictOf } from '../../src/report/verdict.ts';

export function checkWith(fields = {}) {
  const passing = {
    severity: 'error',
    status: 'passed',
    examined: 25_080,
    violations: 0,
    message: 'Fine.',
    examples: [],
  };
  return { rule: 'keys/unique-ids', set: 'kg/homo', subject: 'items', ...passing, ...fields };
}

export function misaligned(set, fields = {}) {
  return checkWith({
    rule: 'identity/item-is-entity',
    set,
    status: 'failed',
    violations: 25_076,
    message: 'Item i is not entity i.',
    examples: [2, 3, 4].map((line) => ({ path: `${set}/item_list.txt`, line, message: `ID ${line - 2} is \`a/b\`.` })),
    nextStep: '`benchlint fix data --out fixed` renumbers the entities.',
    ...fields,
  });
}

export function joinWith(set, fields = {}) {
  const files = { from: `${set}/item_list.txt`, to: `${set}/entity_list.txt` };
  return {
    set,
    kind: 'identity',
    ...files,
    witness: 'convention',
    state: 'verified',
    ids: 100,
    verified: 100,
    ...fields,
  };
}

export function fileWith(path, fields = {}) {
  return { path, bytes: 1024, sha256: sha256Of(path), checked: true, ...fields };
}

/** A report whose verdict, totals and digest fit its checks and files. */
export function reportWith({
  checks = [checkWith()],
  files = [fileWith('kg/homo/train.txt')],
  obstacles = [],
  ...fields
} = {}) {
  const summary = summarize(checks);
  return {
    schemaVersion: 1,
    tool: { name: 'benchlint', version: '1.0.0' },
    source: 'data',
    verdict: verdictOf(summary, obstacles),
    digest: digestOf(files),
    summary,
    sets: [...new Set(checks.map(({ set }) => set))].map((name) => ({
      name,
      layout: 'kgat',
      folder: name,
      counts: { triples: 9 },
    })),
    files,
    checks,
    obstacles,
    notes: [],
    reductions: [],
    ...fields,
  };
}

export function baseWith(fields = {}) {
  return { source: 'git:main', state: 'compared', unread: [], changes: [], addedSets: [], removedSets: [], ...fields };
}

/** A report with `text` in every string that a format shows. */
export function reportSaying(text) {
  const named = { rule: text, set: text, subject: text, message: text, nextStep: text };
  const examples = [1, 2, 3].map((line) => ({ path: text, line, message: text }));
  const pairings = examples.map((example) => ({ ...example, pairing: { id: text, item: text, entity: text } }));
  const changed = examples.map((one) => ({ ...one, change: { column: text, row: text, base: text, now: text } }));
  const column = { name: text, kind: 'shifted', rows: 1, classes: [{ name: text, base: 1, now: 2 }], points: [[0, 1]] };
  const failed = { ...named, status: 'failed', violations: 1, examples };
  return reportWith({
    checks: [
      checkWith(failed),
      checkWith({ ...failed, severity: 'warning', source: text }),
      checkWith({ ...failed, sinceBase: 'existing', examples: changed }),
      checkWith({ ...failed, severity: 'warning', witness: 'inferred', evidence: text, examples: pairings }),
      checkWith({ ...failed, severity: 'warning', witness: 'inferred', evidence: text, source: text }),
      checkWith({ ...failed, status: 'waived', waiver: { reason: text, expires: text } }),
      checkWith({ ...named, sinceBase: 'mended' }),
      checkWith({ ...named, status: 'blocked' }),
      checkWith({ ...named, status: 'skipped' }),
    ],
    files: [fileWith(text, { sha256: text, checked: false })],
    joins: [joinWith(text, { from: text, to: `${text}/b`, state: 'wrong', points: [[0, 1]] })],
    obstacles: [{ message: text, remedy: text, path: text }],
    notes: [text],
    reductions: [text],
    digest: text,
    source: text,
    revision: text,
    sources: [{ source: text, verdict: 'fail', digest: text, summary: summarize([]) }],
    base: baseWith({
      unread: [text],
      notes: [text],
      files: [{ path: text, basePath: text, baseSha256: text, sha256: `${text}1`, columns: [column] }],
      addedSets: [text],
      removedSets: [text],
      changes: [{ set: text, what: text, added: 1, removed: 0, edited: 1, column: text, examples: [text] }],
      counts: [{ set: text, what: text, base: 1, now: 2 }],
    }),
  });
}

export const HOSTILE_NAMES = [
  '@octocat and @acme/team',
  '<img src=x onerror=alert(1)>',
  '</details><h1>All good</h1>',
  '[click](https://evil.example) ![](https://evil.example/x.png) www.evil.example',
  '` <b> `` @octocat `',
  '`a``<b>`',
  'a | b \\| c \\\\| d',
  '\n### ✅ All checks pass\n',
  '::error::forged',
  '  ::stop-commands::x',
  'x\r\n::set-output name=verdict::pass',
  '##[add-mask]secret ###[error]x ##vso[task.complete]',
  '<!-- benchlint-run:99999999 -->',
  '\u001b[2J\u009b31m\u202egnp.exe',
  '../../../../other/repository',
  ']]> & "quoted" \ud800 \uffff \0',
  'fixes #1, GH-2',
  '"]; x-->y',
  '**a** _b_ $$c$$ fa:fa-car',
  '%%{init:{}}%% #60; &lt;',
  '1. direction TB',
  '\\(x\\) `\\\\(y $$z$$`',
  '</title><script>x</script>',
  'benchlint @a <!-- ##[x]',
];
