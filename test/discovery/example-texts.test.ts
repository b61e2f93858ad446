import { auditFiles, failuresOf } from '../support/audit.ts';
import { lines, warningsOn, wordFor } from '../support/small-tables.ts';

test('a text that training repeats with other details is the example, where test has it once', async () => {
  const split = (count, textAt) =>
    `context,year,kind\n${lines(count, (at) => `we said ${wordFor(textAt(at))} then,${1900 + at},k${at % 5}`)}`;
  const files = { 'train.csv': split(100, (at) => at % 70), 'test.csv': split(30, (at) => 66 + at) };
  expect(await warningsOn(files)).toEqual([expect.stringMatching(/^splits\/no-shared-text .* 4$/)]);
});

test('a few held-out texts that training has many times over are leaks', async () => {
  const split = (count) =>
    lines(count, (at) => JSON.stringify({ deposition: `we said ${wordFor(at % 6)} then`, kind: at % 6 }));
  const report = await auditFiles({ 'train.jsonl': split(28), 'test.jsonl': split(6) });
  expect(failuresOf(report)).toEqual([expect.stringMatching(/^splits\/no-shared-text .* 6$/)]);
});

test.each([
  ['_metadata', []],
  ['', [expect.stringMatching(/^splits\/no-shared-text .* 5$/)]],
])('a short text that `train%s.csv` shares with test gives %j', async (side, expected) => {
  const visit = (at) => `v${at},${20 + (at % 61)},${at % 2},${at * 1.5},w${at % 7},sore ${wordFor(at % 95)}`;
  const split = (first, count) => `id,age,sex,cost,ward,complaint\n${lines(count, (at) => visit(first + at))}`;
  const files = { [`train${side}.csv`]: split(0, 70), [`test${side}.csv`]: split(70, 30) };
  expect(await warningsOn(files)).toEqual(expected);
});

test('a name that a wide table asks about in several ways is no example by itself', async () => {
  const row = (relation) => (at) =>
    JSON.stringify({
      year: 2000 + (at % 3),
      SubjectEntity: `Isle of ${wordFor(at % 90)}`,
      objects: at % 7,
      aliases: [],
      relation: relation + (at % 4),
    });
  expect(
    await warningsOn({ 'train.jsonl': lines(100, row('borders')), 'test.jsonl': lines(30, row('speaks')) }),
  ).toEqual([]);
});

test('an instruction leaks with its input, whatever the output', async () => {
  const split = (first, count, reply) =>
    lines(count, (at) => {
      const word = wordFor(first + at);
      const [instruction, input] = at % 2 ? ['Translate this.', `we say ${word}`] : [`Translate ${word}.`, ''];
      return JSON.stringify({ instruction, input, output: `${reply} ${word} then` });
    });
  const files = { 'train.jsonl': split(0, 100, 'it is'), 'test.jsonl': split(96, 30, 'that is') };
  expect(await warningsOn(files)).toEqual([expect.stringMatching(/^splits\/no-shared-text .* 4$/)]);
});

test("a chat's prompt is compared and shown as its words", async () => {
  const chats = (first, end) =>
    lines(30, (at) => JSON.stringify({ messages: [{ role: 'user', content: `Who is ${wordFor(first + at)}${end}` }] }));
  const { checks } = await auditFiles({ 'train.jsonl': chats(0, '?'), 'test.jsonl': chats(29, '') });
  expect(checks.find(({ status }) => status === 'failed').examples).toMatchObject([
    { message: expect.stringMatching(/^`Who is dan` is also in/) },
  ]);
});

test('chats that training has many times over are still the examples', async () => {
  const chats = (count) =>
    lines(count, (at) => JSON.stringify({ messages: [{ role: 'user', content: `Who is ${wordFor(at % 10)}?` }] }));
  const report = await auditFiles({ 'train.jsonl': chats(200), 'valid.jsonl': chats(10) });
  expect([report.verdict, ...failuresOf(report)]).toEqual(['fail', 'splits/no-shared-text splits train and valid 10']);
});

test('an output without an input is the example', async () => {
  const split = (first, count, source) =>
    lines(count, (at) => JSON.stringify({ output: `it is ${wordFor(first + at)} then`, source, label: at % 2 }));
  const files = { 'train.jsonl': split(0, 100, 'web'), 'test.jsonl': split(96, 30, 'web 2') };
  expect(await warningsOn(files)).toEqual([expect.stringMatching(/^splits\/no-shared-text .* 4$/)]);
});
