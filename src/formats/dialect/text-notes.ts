import { hash } from 'node:crypto';
import type { Codebook } from '../../columns/codebook.ts';
import { Tally } from '../../columns/tally.ts';
import type { Content, Quirk } from '../../model/content.ts';
import type { FileReading } from '../../report/report.ts';
import { getOrCreate, Memo } from '../../shared/memo.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import type { Input } from '../input.ts';
import type { JsonList } from '../tables/json-member.ts';
import { textLines } from '../text/lines.ts';
import { sampleOf } from '../text/sample.ts';
import { type Dialect, dialectOf } from './dialect.ts';
import type { SkippedLine, Top } from './top.ts';

const MOST_LINES_SHOWN = 5;
const MOST_NAMES_SHOWN = 100;

/** A choice that could have gone another way. Its `key` is what a waiver knows it by. */
interface Doubt {
  key: string;
  line?: number;
  message: string;
  nextStep: string;
  example?: string;
  misleadsLoaders?: boolean;
}

const shortened = (text: string): string => text.slice(0, 200);

/** By the codebook of an audit, and then by a digest of the first lines, which two versions of a file mostly share. */
const dialects = new Memo<Map<string, Dialect>>();

function rememberedDialect(lines: string[], codebook: Codebook): Dialect {
  const [known, digest] = [dialects.of([codebook], () => new Map()), hash('sha256', lines.join('\n'))];
  return getOrCreate(known, digest, () => dialectOf(lines));
}

/** What is learned of a text file as it is read. There is one for each file, however often it is opened. */
export class TextNotes {
  encoding = 'utf-8';
  /** As the file alone shows it. */
  dialect: Dialect | undefined;
  /** Of a JSON document. */
  lists: JsonList[] | undefined;
  /** As the last reader took it. */
  reading: FileReading | undefined;
  readonly #file: Pick<Input, 'path' | 'codebook'>;
  #quirks = new Map<string, Quirk>();
  #count: Top['count'];

  constructor(file: Pick<Input, 'path' | 'codebook'>) {
    this.#file = file;
  }

  dialectOf(firstBlock: Buffer): Dialect {
    this.dialect ??= rememberedDialect(sampleOf(firstBlock, this.#file.path), this.#file.codebook);
    return this.dialect;
  }

  /** Starts the record of a reading. `columns` are what the cells are taken for. */
  readAs({ splitting, header, indexColumn, top }: Dialect, columns?: readonly string[]): this {
    this.#quirks = new Map();
    this.#count = top.count;
    this.reading = {
      encoding: 'utf-8',
      delimiter: splitting.delimiter,
      header: header.length > 0 ? header.slice(0, MOST_NAMES_SHOWN).map(shortened) : undefined,
      indexColumn: indexColumn || undefined,
      columns: columns && [...columns],
    };
    for (const line of top.skipped) this.skip(line);
    return this;
  }

  /** Starts the record of a reading that has no header, count or cells. */
  readAsLines(): void {
    this.#quirks = new Map();
    this.#count = undefined;
    this.reading = { encoding: 'utf-8' };
  }

  /** Notes that a line states the number of rows, which `finish` then checks. */
  expectRows(count: NonNullable<Top['count']>): void {
    this.#count = count;
  }

  /** Puts the columns of the reading where the file has them. A cell that no check reads is left blank. */
  meanings(cellOf: readonly number[]): void {
    const names = this.reading!.columns!;
    const length = Math.max(0, ...cellOf.slice(0, names.length).map((cell) => cell + 1));
    this.reading!.columns = Array.from({ length }, (_, cell) => names[cellOf.indexOf(cell)] ?? '');
  }

  skip({ line, text, mayBeRow }: SkippedLine): void {
    const skipped = this.reading!.skipped ?? { count: 0, lines: [] };
    this.reading!.skipped = skipped;
    if (++skipped.count <= MOST_LINES_SHOWN) skipped.lines.push({ line, text: shortened(text) });
    if (!mayBeRow) return;
    const message = 'It has a line in the form of a row that was skipped as a title or a comment.';
    const nextStep =
      'If it is no row, remove it. If it is one, move it below the first row, with any `#` inside quotes.';
    this.doubt({ key: text, line, message, nextStep, example: `${quoted(shortened(text))} was skipped.` });
  }

  doubt({ key, line, message, nextStep, example = message, misleadsLoaders }: Doubt): void {
    const quirk = this.#quirks.get(message) ?? {
      found: new Tally(this.#file.codebook),
      message,
      nextStep,
      misleadsLoaders,
    };
    this.#quirks.set(message, quirk);
    if (quirk.found.addText(key)) quirk.found.show({ path: this.#file.path, line }, example);
  }

  /** Ends the record of a reading, and gives its doubts. */
  finish(records: number): Quirk[] {
    if (this.encoding !== 'utf-8') this.reading = { ...this.reading, encoding: this.encoding };
    const quirks = [...this.#quirks.values(), ...this.#checkCount(records)];
    this.#quirks = new Map();
    this.#count = undefined;
    return quirks;
  }

  #checkCount(records: number): Quirk[] {
    if (!this.#count || this.#count.rows === records) return [];
    const { rows, line } = this.#count;
    const place = { path: this.#file.path, line };
    const cause = `It states ${counted(rows, 'row')} and holds ${figure(records)}`;
    if (rows > records)
      throw new Problem(
        `${cause}, so it looks truncated.`,
        'Export or download it again, or correct the count.',
        place,
      );
    const found = new Tally(this.#file.codebook);
    found.addMany(records - rows, 'rows past the count');
    found.show(place, `${cause}.`);
    return [
      {
        found,
        message: `${cause}. A loader that trusts the count drops the rest.`,
        nextStep: 'Correct the count.',
        misleadsLoaders: true,
      },
    ];
  }
}

export function notesOf(input: Input): TextNotes {
  input.notes ??= new TextNotes(input);
  return input.notes;
}

/** The lines of a file that is read without its dialect, of which the report gives only the encoding. */
export function plainLinesOf(input: Input): ReturnType<typeof textLines> {
  notesOf(input).readAsLines();
  return textLines(input);
}

/** The content, with a warning for each doubt about how its text was read. */
export function withDoubts(content: Content, input: Input): Content {
  return { ...content, quirks: [...content.quirks, ...notesOf(input).finish(content.records)] };
}
