// What held for every row of the base.
import { describe, expect, test } from '@jest/globals';
import { Random } from '../../src/shared/random.ts';
import { range } from '../pairing/world.ts';
import { auditFiles, checkOf } from '../support/audit.ts';
import {
  asCsv,
  asJsonLines,
  asLines,
  CLASSES,
  csvOf,
  edited,
  errorsOf,
  inEach,
  jsonLinesOf,
  newErrorsOf,
  one,
  SPLITS,
  slipped,
} from './tickets.ts';

const townsOf = (count) =>
  range(count).map((id) => ({
    town_id: id,
    name: `Town ${id}`,
    people: 1000 + 37 * id,
    founded: `19${10 + (id % 90)}-01-02`,
    story: `${'Once upon a time. '.repeat(6)}Café ${id}`,
  }));
const towns = (rows) => ({ 'towns.csv': csvOf(rows) });
const withCell = (rows, cell) => edited(rows, (_, at) => at === 3 && cell);

describe('a column', () => {
  test.each([
    [{ people: '#VALUE!' }, '`people` of `towns.csv`, 1 cell is not a number. It is `#VALUE!`'],
    [{ people: '' }, '`people` of `towns.csv`, 1 cell is blank'],
    [{ people: 'nan' }, '1 cell has lost its value. It is `nan`'],
    [{ name: '#NAME?' }, '1 cell has lost its value'],
    [{ name: 'King\u0092s Lynn' }, '1 cell is garbled'],
    [{ name: 'Caf√© ‚Äì bar' }, '1 cell is garbled'],
    [{ name: 'King鈥檚 Lynn' }, '1 cell is garbled'],
    [{ name: '$\frac{1}{2}$' }, '1 cell is garbled'],
    [{ people: '"1,111"' }, '1 cell is not a number. It is `1,111`'],
    [{ name: "['Town 3']" }, '1 cell is not a single value'],
    [{ founded: '2/1/1913' }, '1 cell is not a date'],
    [{ story: `${'Once upon a time. '.repeat(6)}CafÃ© 3` }, '`story` of `towns.csv`, 1 cell is garbled'],
  ])('that gets %j breaks its promise', async (cell, message) => {
    expect(await errorsOf(towns(withCell(townsOf(30), cell)), towns(townsOf(30)))).toEqual(one(message));
  });

  test.each([{ people: 12.5 }, { name: '[sic] Town' }, { name: 'Das „Groß“ à\u00a0«São Tomé»' }])(
    'may get %j',
    async (cell) => {
      expect(await errorsOf(towns(withCell(townsOf(30), cell)), towns(townsOf(30)))).toEqual([]);
    },
  );

  test.each([
    [19, 0],
    [20, 1],
  ])('of %i rows makes %i promises', async (count, errors) => {
    expect(await errorsOf(towns(withCell(townsOf(count), { people: '' })), towns(townsOf(count)))).toHaveLength(errors);
  });

  test.each([
    [3, 0],
    [4, 1],
  ])('that doubles, with %i blanks among the new rows, gives %i errors', async (blanks, errors) => {
    const rows = edited(townsOf(60), (_, at) => at >= 60 - blanks && { people: '' });
    expect(await errorsOf(towns(rows), towns(townsOf(30)))).toHaveLength(errors);
  });

  test.each([
    [99, 2, []],
    [100, 1, []],
    [100, 2, one('2 cells are not a number. The first is `few`. Nearly every row of the base')],
  ])('of %i rows with one exception, that gets %i more, gives %j', async (count, more, errors) => {
    const base = edited(townsOf(count), (_, at) => at === 9 && { people: 'many' });
    expect(await errorsOf(towns(edited(base, (_, at) => at < more && { people: 'few' })), towns(base))).toEqual(errors);
  });

  test.each([
    ['#VALUE!', ''],
    ['TBD', ''],
    ['NA', 'NaN'],
    ['', 'NULL'],
  ])('of numbers may mark with `%s` or `%s` what is missing', async (before, after) => {
    const marked = (people) => towns(withCell(townsOf(200), { people }));
    expect(await errorsOf(marked(after), marked(before))).toEqual([]);
  });

  test('of answers that are mostly numbers is still filled', async () => {
    const base = edited(townsOf(40), (_, at) => at % 4 === 0 && { people: `answer ${'abc'[at % 3]}` });
    expect(await errorsOf(towns(withCell(base, { people: '' })), towns(base))).toEqual(one('1 cell is blank'));
  });

  test.each([
    [200, 1],
    [201, 0],
  ])('of 20 rows that gains %i blank ones gives %i errors', async (more, errors) => {
    const rows = edited(townsOf(20 + more), (_, at) => at >= 20 && { people: '' });
    expect(await errorsOf(towns(rows), towns(townsOf(20)))).toHaveLength(errors);
  });

  test.each([
    [99, []],
    [100, one('`census_id` of `towns.csv`, 1 cell has the ID of another row')],
  ])('of %i distinct IDs that repeats one gives %j', async (count, errors) => {
    const base = edited(townsOf(count), (_, at) => ({ census_id: `q${at}` }));
    expect(await errorsOf(towns(withCell(base, { census_id: 'q9' })), towns(base))).toEqual(errors);
  });

  test('may leave a split where another lacked it on the base', async () => {
    const asked = (rows) => edited(rows, () => ({ question: 'why' }));
    const { train, test } = SPLITS;
    const [valid, rest] = [test.slice(0, 40), test.slice(40)];
    const base = { train, valid: asked(valid), test: asked(rest) };
    expect(await errorsOf(asJsonLines({ ...base, valid }), asJsonLines(base))).toEqual([]);
    expect(
      await errorsOf(
        asJsonLines({ ...base, train: asked(train), valid }),
        asJsonLines({ ...base, train: asked(train) }),
      ),
    ).toEqual(one('`valid.jsonl` has lost the column `question`'));
  });

  test('of lists is blank where one is empty', async () => {
    const twinned = (third) => ({
      'towns.jsonl': jsonLinesOf(edited(townsOf(30), (_, at) => ({ twins: at === 3 ? third : [at] }))),
    });
    expect(await errorsOf(twinned([]), twinned([3]))).toEqual(one('1 cell is blank'));
    expect(await errorsOf(twinned(null), twinned([]))).toEqual([]);
  });

  test('may take over the garbled text that its row had', async () => {
    const base = withCell(townsOf(30), { story: 'CafÃ©' });
    const more = edited(base, (_, at) => at === 9 && { name: 'GenÃ¨ve' });
    expect(await errorsOf(towns(withCell(more, { name: 'CafÃ©' })), towns(more))).toEqual([]);
  });

  test('may be blank in a row that the base could not read', async () => {
    const mended = towns(withCell(townsOf(30), { story: '' }));
    expect(await errorsOf(mended, { 'towns.csv': mended['towns.csv'].replace(/,$/m, '') })).toEqual([]);
  });

  test('is held in a split that has no translation beside it', async () => {
    const lines = (first, count, word) =>
      range(count).map((at) => `${word.repeat(3 + ((7 * at) % 11))}${first + at}\n`);
    const corpus = (test) => ({
      'train.de': lines(0, 200, 'Wort ').join(''),
      'train.en': lines(0, 200, 'word ').join(''),
      'test.en': test.join(''),
    });
    const test = lines(500, 40, 'word ');
    expect(await errorsOf(corpus(test.toSpliced(9, 0, '\n')), corpus(test))).toEqual(one('`test.en`, 1 cell is blank'));
  });
});

describe('a cell that a program damaged', () => {
  test.each([
    ['3/4', '4-Mar', 'was turned into a date'],
    ['1900-01', 'Jan-00', 'was turned into a date'],
    ['1999-08-14', '36386', 'has a count of days for its date'],
    ['1999-08-14', '10817', 'has a count of days for its date'],
    ['00501', '501', 'has lost its leading zeros'],
    ['1234567890123456789', '1.23457E+18', 'has lost its last digits'],
    ['Zürich & Co', 'Z\\u00fcrich &amp; Co', 'has escapes'],
    ['3.21', 'tensor(3.21)', 'is written as Python shows it'],
    ['0.5', 'np.float64(0.5)', 'is written as Python shows it'],
    ['Basel', "b'Basel'", 'is written as Python shows it'],
    ['Zürich', 'Z?rich', 'has `?` for characters that it had'],
    ['Łódź', '?ód?', 'has `?` for characters that it had'],
  ])('from %s to %s fails, and its repair passes', async (sound, damaged, words) => {
    const holding = (code) => towns(edited(townsOf(8), (_, at) => ({ code: at === 3 ? code : `c${at}` })));
    expect(await errorsOf(holding(damaged), holding(sound))).toEqual(one(words.replace('?', '\\?')));
    expect(await errorsOf(holding(sound), holding(damaged))).toEqual([]);
  });

  test('includes `NA` in every row, and not in one', async () => {
    const holding = (spell) => towns(edited(townsOf(30), (_, at) => ({ code: spell(at) })));
    const base = holding((at) => `${at}.5`);
    expect(
      await errorsOf(
        holding(() => 'NA'),
        base,
      ),
    ).toEqual(one('has one value left: `NA`'));
    expect(
      await errorsOf(
        holding((at) => (at === 3 ? 'NA' : `${at}.5`)),
        base,
      ),
    ).toEqual([]);
  });

  test('includes commas for all decimal points, and no list of two numbers', async () => {
    const holding = (spell) => towns(edited(townsOf(30), (_, at) => ({ code: spell(at) })));
    const [point, comma] = [(at) => `${at}.5`, (at) => `"${at},5"`];
    expect(await errorsOf(holding(comma), holding(point))).toEqual(one('commas for their decimal points'));
    expect(
      await errorsOf(
        holding(comma),
        holding((at) => (at === 3 ? point(at) : comma(at))),
      ),
    ).toEqual([]);
  });

  test('is no time that was rounded to its second', async () => {
    const timed = (time) =>
      towns(
        withCell(
          edited(townsOf(8), () => ({ time: 0 })),
          { time },
        ),
      );
    expect(await errorsOf(timed('1609459217000'), timed('1609459217123'))).toEqual([]);
  });

  test('includes zeros that a whole column lost, unless it went into a format with types', async () => {
    const coded = (spell) => edited(townsOf(30), (_, at) => ({ zip: spell(500 + at) }));
    const base = towns(coded((zip) => `00${zip}`));
    expect(await errorsOf(towns(coded(Number)), base)).toEqual(one('30 cells have lost their leading zeros'));
    expect(await errorsOf({ 'towns.jsonl': jsonLinesOf(coded(Number)) }, base)).toEqual([]);
  });

  const told = edited(townsOf(40), (_, at) => ({ story: `${at}-${'a'.repeat(30 + 20 * at)}` }));
  const retold = (count, tell) => towns(edited(told, ({ story }, at) => at >= 40 - count && { story: tell(story) }));

  test.each([
    [
      '10 texts cut at 20 characters',
      retold(10, (story) => story.slice(0, 20)),
      one('10 cells are cut off at 20 characters'),
    ],
    ['9 of them', retold(9, (story) => story.slice(0, 20)), []],
    ['10 at 19 characters', retold(10, (story) => story.slice(0, 19)), []],
    ['texts that lose their endings', retold(40, (story) => story.slice(0, -3)), []],
    ['a text filled down', retold(11, () => told[28].story), one('11 cells were filled down with one value')],
  ])('among %s', async (_, files, errors) => {
    expect(await errorsOf(files, towns(told))).toEqual(errors);
  });
});

describe('labels', () => {
  const { train, test: heldOut } = SPLITS;
  const relabelled = (rows, label, count) => edited(rows, (_, at) => at % 7 === 0 && at < 7 * count && { label });

  test.each([
    ['another spelling', { train, test: relabelled(heldOut, 'Billing', 1) }, 1],
    ['a space that does not break after one', { train, test: relabelled(heldOut, 'billing\u00a0', 2) }, 1],
    ['a blank after one', { train, test: relabelled(heldOut, 'billing ', 2) }, 1],
    [
      'a blank after each text and label',
      inEach(SPLITS, ({ text, label }) => ({ text: `${text} `, label: `${label} ` })),
      0,
    ],
    ['a class in one split', { train, test: relabelled(heldOut, 'praise', 6) }, 1],
    ['a class in every split', { train: relabelled(train, 'praise', 2), test: relabelled(heldOut, 'praise', 1) }, 0],
    ['two stray rows', { train: relabelled(train, 'praise', 1), test: relabelled(heldOut, 'praise', 1) }, 1],
    ['capitals throughout', inEach(SPLITS, ({ label }) => ({ label: label.toUpperCase() })), 0],
  ])('with %s give %i errors', async (_, splits, errors) => {
    expect(await errorsOf(asCsv(splits), asCsv(SPLITS))).toHaveLength(errors);
  });

  test.each([
    [5, 'many', 1],
    [6, 'many', 0],
    [2, 'c7', 1],
    [3, 'c7', 0],
  ])('under any name, of %i values and a stray %s, give %i errors', async (classes, stars, errors) => {
    const base = edited(townsOf(120), (_, at) => ({
      stars: ['one', 'two', 'three', 'four', 'five', 'six'][at % classes],
    }));
    expect(await errorsOf(towns(withCell(base, { stars })), towns(base))).toHaveLength(errors);
  });

  test('that are letters keep their case', async () => {
    const quiz = (odd) =>
      asCsv({
        test: heldOut.map(({ text }, at) => ({
          question: text,
          A: `a${at}`,
          B: `b${at}`,
          C: `c${at}`,
          answer: at === 4 ? odd : 'ABC'[at % 3],
        })),
      });
    expect(await errorsOf(quiz('b'), quiz('B'))).toEqual(one('1 cell spells a value in a second way. It is `b: b4`'));
  });

  test('of tokens are recoded in every split or none, and a source is no class', async () => {
    const files = (cells) =>
      Object.fromEntries(
        Object.entries(SPLITS).map(([name, rows]) => [
          `${name}.conll`,
          rows
            .map(
              ({ text }, at) =>
                `${text
                  .split(' ')
                  .slice(0, 2 + (at % 4))
                  .map((word, place) => `${word} ${cells(name, place)}\n`)
                  .join('')}\n`,
            )
            .join(''),
        ]),
      );
    const tag = (place, person = 'B-PER') => (place === 1 ? person : 'O');
    const base = files((_, place) => `old.txt ${tag(place)}`);
    expect(
      await errorsOf(
        files((name, place) => `${name}.txt ${tag(place)}`),
        base,
      ),
    ).toEqual([]);
    expect(
      await errorsOf(
        files((name, place) => `old.txt ${tag(place, name === 'test' ? 'PER' : 'B-PER')}`),
        base,
      ),
    ).toEqual(one('was recoded'));
  });

  test('may get a curly apostrophe that shows an old leak', async () => {
    const said = (mark) =>
      asCsv({
        train: [...train, { text: "you're right about that order", label: 'repair' }],
        test: [...heldOut, { text: `you${mark}re right about that order`, label: 'repair' }],
      });
    const report = await auditFiles(said('’'), { base: said('\u0092') });
    expect(checkOf(report, 'splits/no-shared-text')).toMatchObject({ violations: 1, sinceBase: 'existing' });
  });

  test('may have a stray class respelled', async () => {
    const withStray = (label) => asCsv({ train, test: relabelled(heldOut, label, 1) });
    expect(await errorsOf(withStray('praise'), withStray('prase'))).toEqual([]);
  });

  test('of tokens keep to their tags', async () => {
    const tagged = (tag) =>
      inFiles((rows) =>
        rows.map(({ text }, at) => `${text.split(' ')[1]} O\nAnn ${at === 4 ? tag : 'B-PER'}\nleft O\n\n`),
      );
    const inFiles = (write) => ({ 'train.conll': write(train).join(''), 'test.conll': write(heldOut).join('') });
    expect(await errorsOf(tagged('PER'), tagged('B-PER'))).toEqual(one('2 cells have values that the base lacks'));
  });

  test.each([
    ['a closed set', 'repair', 1],
    ['an open one', 'praise', 0],
  ])('in a column with no name are %s', async (_, first, errors) => {
    const headless = (rows) => ({
      'train.tsv': rows.map(({ text, label }, at) => `${text}\t${at === 1 ? first : label}\n`).join(''),
      'test.tsv': heldOut.map(({ text, label }) => `${text}\t${label}\n`).join(''),
    });
    expect(await errorsOf(headless(relabelled(train, 'other', 1)), headless(train))).toHaveLength(errors);
  });

  test('are the only column whose values are fixed for new rows', async () => {
    const sourced = (last) =>
      asCsv({
        train: edited(train.slice(0, last ? 120 : 119), (_, at) => ({
          source: at === 119 ? last : ['web', 'mail'][at % 2],
        })),
        test: edited(heldOut, () => ({ source: 'web' })),
      });
    expect(await errorsOf(sourced('phone'), sourced())).toEqual([]);
    expect(await errorsOf(sourced('Web'), sourced())).toEqual(one('`Web`'));
  });
});

describe('a table', () => {
  const base = townsOf(100);

  test.each([
    ['cut to its first 89 rows', base.slice(0, 89), one('`towns.csv` has only the first 89 of its 100 rows')],
    ['cut to its first 90 rows', base.slice(0, 90), []],
    ['that loses every other row', base.filter((_, at) => at % 2), []],
  ])('%s', async (_, rows, errors) => {
    expect(await errorsOf(towns(rows), towns(base))).toEqual(errors);
  });

  test.each([
    ['judgments.tsv', (at) => ({ query_id: at >> 2, doc_id: 500 + at, grade: at % 3 })],
    ['answers.csv', (at) => ({ id: at, subject: CLASSES[at % 4], answer: 'ABC'[at % 3] })],
  ])('with no text, such as %s, is cut all the same', async (name, rowAt) => {
    const saved = (count) => ({
      [name]: csvOf(range(count).map(rowAt)).replaceAll(',', name.endsWith('tsv') ? '\t' : ','),
    });
    expect(await errorsOf(saved(50), saved(100))).toEqual(one('has only the first 50 of its 100 rows'));
  });

  test('is compared under any name', async () => {
    const saved = (rows) => ({ ...towns(base), 'stories.en': rows.map(({ story }) => `${story}\n`).join('') });
    expect(await errorsOf(saved(base.slice(0, 50)), saved(base))).toEqual(one('`stories.en` has only the first 50'));
  });

  test('that is only a header now does not pass', async () => {
    expect(
      await errorsOf(
        { ...asCsv(SPLITS), 'towns.csv': 'town_id,name,people,founded,story\n' },
        { ...asCsv(SPLITS), ...towns(base) },
      ),
    ).not.toEqual([]);
  });

  const again = (row, id) => ({ ...row, town_id: id });
  const twins = (count) => [
    ...base,
    ...townsOf(200).slice(100 + count),
    ...range(count).map((at) => again(base[at], 900 + at)),
  ];

  test.each([
    [
      'a row again under another ID',
      [...base, again(base[4], 100)],
      one('1 added row of `towns.csv` repeats another under another ID. The first repeats line 6'),
    ],
    ['3 repeats among 100 new rows', twins(3), []],
    ['4 repeats among 100 new rows', twins(4), one('4 added rows')],
  ])('that gains %s', async (_, rows, errors) => {
    expect(await errorsOf(towns(rows), towns(base))).toEqual(errors);
  });

  test('whose rows repeat by nature may gain more', async () => {
    const rows = [...base, again(base[1], 100), again(base[2], 101)];
    expect(await errorsOf(towns([...rows, ...range(5).map((at) => again(base[at], 102 + at))]), towns(rows))).toEqual(
      [],
    );
  });

  test('with no key shows two columns of numbers that changed places', async () => {
    const random = new Random(3);
    const sales = range(300).map((at) => ({
      order_id: 100 + (at >> 2),
      product_id: 10 * (at % 4) + random.below(10),
      price: 1 + random.below(40),
      count: 1 + random.below(40),
      tax: random.below(3),
    }));
    const swapped = edited(sales, ({ price, count }) => ({ price: count, count: price }));
    expect(await errorsOf({ 'sales.csv': csvOf(swapped) }, { 'sales.csv': csvOf(sales) })).toEqual(
      one('changed places'),
    );
  });

  test('that links two others gives each pair of IDs one row', async () => {
    const names = range(60).map((at) => ({ town_id: at >> 1, language_id: at % 2, name: `Name ${at}` }));
    const more = [...names, { town_id: 3, language_id: 1, name: 'Other' }];
    expect(await errorsOf({ 'names.csv': csvOf(more) }, { 'names.csv': csvOf(names) })).toEqual(
      one('in `town_id` and `language_id`'),
    );
  });

  const headless = (rows) => ({ 'towns.csv': csvOf(rows).replace(/.*\n/, '') });

  test('keeps its header, and may gain one', async () => {
    expect(await errorsOf(headless(base), towns(base))).toEqual(one('`towns.csv` has lost its header'));
    expect(await errorsOf(towns(base), headless(base))).toEqual([]);
    const unusual = { 'towns.csv': `900,Town 900,5,1900-01-02,story\n${headless(base)['towns.csv']}` };
    expect(await errorsOf(unusual, towns(base))).toEqual([]);
  });

  test('keeps a delimiter', async () => {
    const merged = { 'towns.csv': csvOf(base).replaceAll(',', '~').replaceAll(' ', '_') };
    expect(await errorsOf(merged, towns(base))).toEqual(one('columns, and now reads as one'));
    const chats = base.map(({ name }) => ({ messages: [{ role: 'user', content: `Where is ${name}?` }] }));
    expect(await errorsOf({ 'towns.jsonl': jsonLinesOf(chats) }, { 'towns.jsonl': jsonLinesOf(base) })).toEqual([]);
  });

  test('may lose its header where its sibling has none', async () => {
    const inFolders = (north, south) => ({
      'north/towns.csv': north['towns.csv'],
      'south/towns.csv': south['towns.csv'],
    });
    expect(await errorsOf(inFolders(headless(base), headless(base)), inFolders(towns(base), headless(base)))).toEqual(
      [],
    );
    expect(await errorsOf(inFolders(headless(base), towns(base)), inFolders(towns(base), towns(base)))).toHaveLength(1);
  });

  test('with no header may gain a first column', async () => {
    const report = await auditFiles(headless(base.map((row) => ({ country: 'NL', ...row }))), { base: headless(base) });
    expect([report.verdict, report.base.files[0].columns]).toEqual([
      'pass',
      [expect.objectContaining({ kind: 'added' })],
    ]);
  });

  test('is not overwritten with another file, but may catch up with its copy', async () => {
    const villages = csvOf(edited(base, ({ name, story }) => ({ name: `${name}b`, story: `${story}b` })));
    const both = (own) => ({ 'towns.csv': own, 'villages.csv': villages });
    expect(await errorsOf(both(villages), both(csvOf(base)))).toEqual(
      one('`towns.csv` is now a copy of `villages.csv`'),
    );
    expect(await errorsOf(both(villages), both(villages.replace('Town 7b', 'Town 7')))).toEqual([]);
    const bothEdited = villages.replace('Town 7b', 'Town Seven');
    expect(await errorsOf({ 'towns.csv': bothEdited, 'villages.csv': bothEdited }, both(csvOf(base)))).toEqual(
      one('`towns.csv` is now a copy of `villages.csv`'),
    );
  });

  test('is held to its rows beside a file that cannot be read', async () => {
    const other = { 'ports.csv': Buffer.from(csvOf(base), 'latin1') };
    const errors = await errorsOf({ ...towns(base.slice(0, 50)), ...other }, { ...towns(base), ...other });
    expect(errors).toContainEqual(expect.stringContaining('has only the first 50'));
  });

  test('whose last rows cannot be read is not also cut short', async () => {
    const ragged = edited(base, ({ name }, at) => at >= 80 && { name: `${name}, Ohio` });
    expect(await errorsOf(towns(ragged), towns(base))).toEqual([]);
  });

  test('may lose the blank rows at its end', async () => {
    const rows = csvOf(base.map(({ name, people }) => ({ region: 'North', name, people })));
    expect(await errorsOf({ 'towns.csv': rows }, { 'towns.csv': rows + ',,\n'.repeat(50) })).toEqual([]);
  });

  test('may make two rows alike that keep their IDs', async () => {
    const sites = range(40).map((at) => ({
      id: `s${(at * 7) % 40}.gov`,
      owner: `Office ${at >> 1}`,
      unit: `Unit ${at}`,
      city: `City ${at}`,
      mail: `m${at >> 1}`,
    }));
    const alike = edited(sites, (_, at) => at > 3 && at < 12 && { unit: 'Unit', ...(at === 6 && { city: 'City 7' }) });
    alike[30] = { id: sites[30].id, owner: 'Sold', unit: 'Other', city: 'Elsewhere', mail: 'new' };
    const report = await auditFiles({ 'sites.csv': csvOf(alike) }, { base: { 'sites.csv': csvOf(sites) } });
    expect(report.base.files[0].columns.map(({ name }) => name).sort()).toEqual(['city', 'mail', 'owner', 'unit']);
  });

  test('may lose the leaks at its end', async () => {
    const { train, test } = SPLITS;
    expect(await errorsOf(asCsv(SPLITS), asCsv({ train: [...train, ...test.slice(0, 40)], test }))).toEqual([]);
  });
});

describe('translations of one test set', () => {
  const inLanguage = (language, keep = () => true) => ({
    [`${language}/test.jsonl`]: jsonLinesOf(
      edited(SPLITS.test, ({ text }) => ({ text: `${language}: ${text}` })).filter((_, at) => keep(at)),
    ),
  });
  const base = { ...inLanguage('de'), ...inLanguage('en') };
  const notFifth = (at) => at !== 5;

  test('lose a row together, or not at all', async () => {
    expect(await errorsOf({ ...inLanguage('de', notFifth), ...inLanguage('en', notFifth) }, base)).toEqual([]);
    expect(await errorsOf({ ...base, ...inLanguage('de', notFifth) }, base)).toEqual(
      one('`de/test.jsonl` has 79 rows, and `en/test.jsonl` 80'),
    );
  });

  test('are not tasks that are only equally long', async () => {
    const other = { 'en/test.jsonl': jsonLinesOf(SPLITS.train.slice(0, 80)) };
    expect(await errorsOf({ ...inLanguage('de', notFifth), ...other }, { ...base, ...other })).toEqual([]);
  });
});

describe('a text that is all that tells its row apart', () => {
  const [first, ...rest] = SPLITS.test;
  const changeWith = async (row) => {
    const { base } = await auditFiles(asCsv({ ...SPLITS, test: [{ ...first, ...row }, ...rest] }), {
      base: asCsv(SPLITS),
    });
    return base.files[0].rows.added === 0 ? 'edited' : 'replaced';
  };

  test.each([
    [{ text: 'ticket 2000 is abou the bill' }, 'edited'],
    [{ text: 'ticket 2000 is abo the bill' }, 'replaced'],
    [{ text: first.text.replace('ticket', 'letter') }, 'edited'],
    [{ text: `${first.text} again`, label: first.label === 'repair' ? 'billing' : 'repair' }, 'replaced'],
  ])('and becomes %j is %s', async (row, change) => {
    expect(await changeWith(row)).toBe(change);
  });
});

describe('IDs that are handed out from the top', () => {
  const bank = (rows) => ({
    'questions.csv': csvOf(rows.map(({ text }, at) => ({ question_id: `Q${1000 + at}`, text }))),
  });

  test('may be handed out anew once rows came', async () => {
    expect(await errorsOf(bank([...SPLITS.test, ...SPLITS.train]), bank(SPLITS.train))).toEqual([]);
  });

  test('may replace IDs in no order where a row came, but not where those were only sorted', async () => {
    const numbered = (rows, idAt) => ({ 'questions.csv': csvOf(rows.map(({ text }, at) => ({ id: idAt(at), text }))) });
    const base = numbered(SPLITS.train, (at) => (at * 7) % 120);
    expect(await errorsOf(numbered([SPLITS.test[0], ...SPLITS.train], Number), base)).toEqual([]);
    expect(await errorsOf(numbered(SPLITS.train, Number), base)).toEqual(one('was shuffled'));
  });
});

describe('a split that neither version can read', () => {
  const broken = { 'dev.csv': Buffer.from('text,label\ncaf\xe9 is closed,billing\n', 'latin1') };

  test('hides no slip in another', async () => {
    const now = { ...asCsv({ ...SPLITS, test: slipped(SPLITS.test, 'label') }), ...broken };
    expect(await errorsOf(now, { ...asCsv(SPLITS), ...broken })).toEqual([
      expect.stringContaining('not UTF-8'),
      expect.stringContaining('`label` of `test.csv` slipped by one row'),
    ]);
  });
});

describe('a repair', () => {
  test('may take a stray line out of one of two files that go together', async () => {
    const sound = asLines(SPLITS);
    const base = { ...sound, 'test_labels.txt': `billing\n${sound['test_labels.txt']}` };
    expect(await newErrorsOf(sound, base)).toEqual([]);
    expect(await newErrorsOf(base, sound)).toContain('keys/matrix-shape');
  });

  test('may take away a header that the other splits lack, and so uncover old leaks', async () => {
    const headed = asCsv({ ...SPLITS, test: [...SPLITS.test, SPLITS.train[5]] });
    const bare = Object.fromEntries(Object.entries(headed).map(([path, text]) => [path, text.replace(/.*\n/, '')]));
    expect(await newErrorsOf(bare, { ...bare, 'train.csv': headed['train.csv'] })).toEqual([]);
  });

  test.each([
    [10, ['schema/well-formed']],
    [11, []],
  ])('is not asked of a base with %i bad rows in 40, where one more gives %j', async (bad, errors) => {
    const file = (count) => ({
      'towns.jsonl': jsonLinesOf(townsOf(40))
        .split('\n')
        .map((line, at) => (at > 0 && at <= count ? `${line}}` : line))
        .join('\n'),
    });
    expect(await newErrorsOf(file(bad + 1), file(bad))).toEqual(errors);
  });
});

describe('a slip by one row', () => {
  const labelled = (labelAt) => SPLITS.train.map((row, at) => ({ ...row, label: labelAt(at) }));

  test.each([
    ['are sorted', (at) => Math.floor(at / 40)],
    ['take turns', (at) => at % 6],
  ])('fails where the labels %s', async (_, labelAt) => {
    const rows = labelled(labelAt);
    expect(await errorsOf(asCsv({ all: slipped(rows, 'label') }), asCsv({ all: rows }))).toEqual(
      one('slipped by one row'),
    );
  });
});

describe('a column of codes', () => {
  const coded = (codeAt) => towns(edited(townsOf(30), (_, at) => ({ code: codeAt(at) })));
  const base = coded((at) => `Q${at}`);

  test.each([
    ['one that gets a mark', (at) => (at === 3 ? 'Q3;' : `Q${at}`), one('1 cell has a mark that its codes never had')],
    ['one that is corrected', (at) => (at === 3 ? 'P300' : `Q${at}`), []],
    ['all that get a prefix', (at) => `wd:Q${at}`, []],
  ])('with %s gives %j', async (_, codeAt, errors) => {
    expect(await errorsOf(coded(codeAt), base)).toEqual(errors);
  });
});

test('a span that is added with a sign breaks the form of the others', async () => {
  const spans = (count, last) =>
    towns(edited(townsOf(count), (_, at) => ({ span: at === 40 ? last : `${at}:${at + 5}` })));
  expect(await errorsOf(spans(41, '-1:-1'), spans(40))).toEqual(one('1 cell has a mark that its codes never had'));
  expect(await errorsOf(spans(41, '100:107'), spans(40))).toEqual([]);
});

test('a class in capitals may be given a name with a mark', async () => {
  const named = (name) =>
    asCsv(inEach(SPLITS, ({ label }) => ({ label: label === 'repair' ? name : label.toUpperCase() })));
  expect(await errorsOf(named('NO_REPAIR'), named('REPAIR'))).toEqual([]);
});

test('a new column that only stands where another was removed has none of its promises', async () => {
  const rows = townsOf(30).map(({ people, ...rest }) => ({ ...rest, remark: '' }));
  expect(await errorsOf(towns(rows), towns(townsOf(30)))).toEqual([]);
});

test('tokens and tags between blanks are two columns, though no blank line parts their sentences', async () => {
  const tagged = (tagAt) => ({
    'news.txt': range(200)
      .map((at) => `${'abcdefghijklmnop'[at % 16].repeat(1 + (at % 13))}${tagAt(at)}\n`)
      .join(''),
  });
  const tagAt = (at) => (at % 7 === 0 ? ' PER' : ' O');
  const { checks } = await auditFiles(
    tagged((at) => (at === 150 ? '' : tagAt(at))),
    { base: tagged(tagAt) },
  );
  expect(checkOf({ checks }, 'schema/well-formed')).toMatchObject({ severity: 'error', violations: 1 });
});

describe('numbers in JSON', () => {
  const saved = (isQuoted) => ({
    'towns.jsonl': jsonLinesOf(edited(townsOf(30), ({ people }, at) => isQuoted(at) && { people: String(people) })),
  });
  const [none, some, all] = [saved(() => false), saved((at) => at % 10 === 3), saved(() => true)];

  test.each([
    ['get quotes in some rows', some, none, one('3 cells have a value in quotes')],
    ['lose them in some', some, all, one('27 cells have a value without quotes')],
    ['get them in all', all, none, []],
    ['have a blank inside them', { 'towns.jsonl': all['towns.jsonl'].replace('"1037', '" 1037') }, all, []],
    ['had them in some already', saved((at) => at % 5 === 3), some, []],
  ])('that %s', async (_, now, base, errors) => {
    expect(await errorsOf(now, base)).toEqual(errors);
  });
});

test('texts that are cleaned hide no slip', async () => {
  const rows = townsOf(60);
  const cleaned = (some) => towns(edited(some, ({ name }) => ({ name: `${name.toUpperCase()}.` })));
  expect(await errorsOf(cleaned(rows), towns(rows))).toEqual([]);
  expect(await errorsOf(cleaned(slipped(rows, 'name')), towns(rows))).toEqual(
    one('`name` of `towns.csv` slipped by one row'),
  );
});
