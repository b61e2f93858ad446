import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const filesIn = (...folders: string[]) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );

const proseOf = (path: string) => readFileSync(path, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from the headings. */
const anchorsOf = (path: string) =>
  [...proseOf(path).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(from: string, link: string) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(from), file) : from;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test('every relative link and anchor in the Markdown resolves', () => {
  const pages = [...readdirSync('.'), ...filesIn('docs', 'examples')].filter((path) => path.endsWith('.md'));
  const links = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => ({ page, link: link! })),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

test('every page that a message, a comment or an example names exists', () => {
  const files = ['action.yml', ...filesIn('src', 'examples')].filter((path) => /\.(ts|yml)$/.test(path));
  const named = files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\bdocs\/\w+\.md(#[\w-]+)?/g)].map(([link]) => ({ file, link })),
  );
  expect(named).not.toEqual([]);
  expect(named.filter(({ link }) => !resolves('README.md', link))).toEqual([]);
});
