// Builds dist/: the CLI, the Action, the library with its types, worker scripts, libraries loaded later, and the notices of what they bundle.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { compile } from 'json-schema-to-typescript';
import { tsImport } from 'tsx/esm/api';

const REQUIRE_FOR_COMMONJS =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

/** `NAME.worker.ts` anywhere under src/ becomes `dist/NAME.worker.js`, beside the entry points that may start it. */
function workerEntries() {
  const workers = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.worker.ts'));
  return Object.fromEntries(workers.sort().map((path) => [basename(path, '.ts'), join('src', path)]));
}

/** Large libraries that few runs need. Each stays a file of its own, so that the other runs don't have to parse it. */
const LOADED_LATER = { drawing: 'src/reporters/pictures/drawing.ts', undici: 'src/sources/remote/undici.ts' };

const loadLater = {
  name: 'load-later',
  setup({ onResolve }) {
    onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) => {
      const name = basename(path, '.ts');
      const isLater = kind === 'dynamic-import' && resolve(resolveDir, path) === resolve(LOADED_LATER[name] ?? '');
      return isLater ? { path: `./${name}.js`, external: true } : undefined;
    });
  },
};

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

function writeNotices(inputs) {
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const notices = [...new Set(folders.map(noticeOf))].sort();
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}

/** In the source, zod infers this type. Users have no zod, so they get it spelled out, with each field's description. */
async function reportType() {
  const { reportSchema } = await tsImport('../src/report/report-schema.ts', import.meta.url);
  return compile(reportSchema.toJSONSchema({ target: 'draft-7' }), 'Report', { bannerComment: '' });
}

/** Keeps only the declarations that the library's entry point reaches: every shipped type is a promise. */
async function writeTypes() {
  const options = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck'];
  const tsc = 'node_modules/typescript/bin/tsc';
  execFileSync(process.execPath, [tsc, ...options, '--rootDir', '.', '--outDir', 'dist/all-types'], {
    stdio: 'inherit',
  });
  writeFileSync('dist/all-types/src/report/report-schema.d.ts', await reportType());
  const reached = new Set(['index.d.ts']);
  for (const path of reached) {
    const text = readFileSync(join('dist/all-types/src', path), 'utf8');
    for (const [, target] of text.matchAll(/from '(\.[^']+)\.ts'/g)) reached.add(join(dirname(path), `${target}.d.ts`));
    mkdirSync(dirname(join('dist/types', path)), { recursive: true });
    writeFileSync(join('dist/types', path), text.replaceAll('\r\n', '\n').replaceAll(".ts';", ".js';"));
  }
  rmSync('dist/all-types', { recursive: true });
}

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    cli: 'src/cli/main.ts',
    action: 'src/action/main.ts',
    index: 'src/index.ts',
    ...LOADED_LATER,
    ...workerEntries(),
  },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  banner: { js: REQUIRE_FOR_COMMONJS },
  loader: { '.yml': 'text' },
  legalComments: 'none',
  metafile: true,
  plugins: [loadLater],
});
chmodSync('dist/cli.js', 0o755);
writeNotices(Object.keys(metafile.inputs));
await writeTypes();
