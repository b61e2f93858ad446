import { textOf } from './samples.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');

/** Ways to save any text. */
export const TEXT_FORMS = {
  'a BOM': (text) => `\ufeff${text}`,
  'UTF-16': (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'accents stored apart': (text) => text.normalize('NFD'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  'mixed line ends': (text) => text.replace('\n', '\r\n').replace(/\n$/, '\r'),
  'no final line end': (text) => text.trimEnd(),
  'blank rows': (text) => `\n${text.replaceAll('\n', '\n\n')} \t\n`,
  'trailing blanks': (text) => text.replaceAll('\n', ' \t \n'),
  'a comment': (text) => `# Exported in 2024\n# Source: our own crawl\n${text}`,
};

const WINDOWS_BYTES = { '’': '\x92', '€': '\x80' };

/** Ways to save text that are read only where the encoding is stated. */
export const STATED_FORMS = {
  'utf-16le': utf16,
  'windows-1252': (text) =>
    Buffer.from(
      text.replace(/[’€]/g, (mark) => WINDOWS_BYTES[mark]),
      'latin1',
    ),
};

const withCells = (sample, change) => ({ ...sample, grid: sample.grid.map((cells) => cells.map(change)) });
const withNumbers = (sample, spell) => withCells(sample, (cell) => (typeof cell === 'number' ? spell(cell) : cell));
const asFloat = (number) => (Number.isInteger(number) ? number.toFixed(1) : String(number));
const withHeader = (sample, change) => ({ ...sample, header: sample.header?.map(change) });
const withIndex = (sample, name, numberOf) => ({
  ...sample,
  header: [name, ...sample.header],
  grid: sample.grid.map((cells, row) => [numberOf(row), ...cells]),
});

/** Ways to save a grid, with or without its header. */
export const GRID_FORMS = {
  tabs: (sample) => textOf({ ...sample, delimiter: '\t' }),
  commas: (sample) => textOf({ ...sample, delimiter: ',' }),
  'commas and spaces': (sample) => textOf({ ...sample, delimiter: ', ' }),
  semicolons: (sample) => textOf({ ...sample, delimiter: ';' }),
  '12.0': (sample) => textOf(withNumbers(sample, asFloat)),
  "NumPy's exponents": (sample) => textOf(withNumbers(sample, (number) => number.toExponential(18).replace('+', '+0'))),
  'decimal commas and semicolons': (sample) =>
    textOf({ ...withNumbers(sample, (number) => asFloat(number).replace('.', ',')), delimiter: ';' }),
  'decimal commas and tabs': (sample) =>
    textOf({ ...withNumbers(sample, (number) => asFloat(number).replace('.', ',')), delimiter: '\t' }),
  'every cell in quotes': (sample) =>
    textOf(
      withHeader(
        withCells(sample, (cell) => `"${cell}"`),
        (name) => `"${name}"`,
      ),
    ),
  'a delimiter at the end of each row': (sample) => textOf({ ...sample, delimiter: ';' }).replaceAll('\n', ';\n'),
  'rows of bare delimiters': (sample) => `${textOf({ ...sample, delimiter: ',' })},,\n,,\n`,
  'a title': (sample) => `Benchmark data, second release\n\n${textOf(sample)}`,
  "Excel's sep line": (sample) => `sep=;\n${textOf({ ...sample, delimiter: ';' })}`,
  'a Markdown fence': (sample) => `\`\`\`text\n${textOf(sample)}\`\`\`\n`,
  'a Ctrl-Z at the end': (sample) => `${textOf(sample)}\x1a`,
};

/** Ways to save a grid that has a header. */
export const HEADER_FORMS = {
  'a title that ends in a year': (sample) => `Release of May 2024\n${textOf(sample)}`,
  'a header in capitals': (sample) => textOf(withHeader(sample, (name) => name.toUpperCase())),
  'a header in words': (sample) =>
    textOf(withHeader(sample, (name) => name.replace('_', sample.needsHeader ? '_' : ' '))),
  'a pandas index': (sample) => textOf({ ...withIndex(sample, '', (row) => row), delimiter: ',' }),
  'a shuffled pandas index': (sample) => textOf({ ...withIndex(sample, '', (row) => 90 - 7 * row), delimiter: '\t' }),
  'a pandas index, saved twice': (sample) =>
    textOf({ ...withIndex(sample, 'Unnamed: 0', (row) => row), delimiter: ',' }),
  "R's row names": (sample) => textOf({ ...withIndex(sample, '""', (row) => `"${row + 1}"`), delimiter: ',' }),
};
