import { auditFiles } from '../support/audit.ts';
import { lines, texts, warningsOn, wordFor } from '../support/small-tables.ts';

test('two documents on one form are no parallel text', async () => {
  const form = (seed) =>
    `${lines(12, (at) => `heading ${'long '.repeat((at * at) % 11)}is ${wordFor(at)}`)}${lines(70, (at) => {
      const words = 'word '.repeat((at * at * seed) % 13);
      return `interval [${at}] :\nstart = ${at * seed}.25\nend = ${at * seed}.8125\ntext = ${words}${wordFor(at * seed)}`;
    })}`;
  const { checks } = await auditFiles({ 'a.csv': texts(0, 30), 'first.txt': form(3), 'second.txt': form(5) });
  expect(checks.filter(({ rule }) => rule === 'rows/in-step')).toEqual([]);
});

test('two lists that open with one notice are no parallel text', async () => {
  const notice = lines(12, (at) => `${wordFor(at)} ${'and more '.repeat(2 + 3 * ((at * 5) % 12))}`);
  const list = (count, from) => notice + lines(count, (at) => `${at % 2 ? 'a b' : 'abc'} ${wordFor(from + at)}`);
  const files = { 'items.csv': `id,name\n${lines(30, (at) => `${at},${wordFor(at)}`)}` };
  expect(await warningsOn({ ...files, 'prefix.hu': list(60, 100), 'prefix.lt': list(200, 400) })).toEqual([]);
});
