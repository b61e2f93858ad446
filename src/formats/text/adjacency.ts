import { NONE } from '../../columns/codebook.ts';
import { Tally } from '../../columns/tally.ts';
import type { Content, Quirk } from '../../model/content.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, quoted } from '../../shared/wording.ts';
import { separatorsOf } from '../dialect/delimiter.ts';
import { type Dialect, withoutSpareIndex, withRowsFrom } from '../dialect/dialect.ts';
import { shareOf } from '../dialect/values.ts';
import type { Input } from '../input.ts';
import { Cells, integerCode, QUOTE, SPACE, separatorTable } from './cells.ts';
import { LineReader, readLines } from './line-reader.ts';
import { readPlainAdjacency } from './plain-lines.ts';

const USUAL_BYTES_PER_ITEM = 4;
const RATING_HEADER = /rating|label|score|weight|time|count/i;

class AdjacencyReader extends LineReader {
  readonly #separators: Uint8Array;
  /** Whether rows usually start with a separator other than a space. If not, one that does has lost its user. */
  readonly #indented: boolean;
  readonly #cells = new Cells();
  readonly #loneUsers: Tally;

  constructor(input: Input, dialect: Dialect) {
    const [first = '', second = ''] = dialect.header;
    const names = /^item/i.test(first) && /^user/i.test(second) ? ['item', 'user'] : ['user', 'item'];
    super(input, names, dialect, input.bytes / USUAL_BYTES_PER_ITEM, 0);
    this.#separators = separatorTable(separatorsOf(dialect.lines));
    this.#indented = shareOf(dialect.lines.filter(Boolean), (line) => /^[\t,;|]/.test(line)) > 0.5;
    this.#loneUsers = new Tally(input.codebook);
  }

  protected override readPlainLines(block: Buffer, from: number): number {
    if (this.dialect.indexColumn) return from;
    const separators = this.#separators;
    const users = this.columns[0]!;
    const items = this.columns[1]!;
    let start = from;
    while (start < block.length && !this.#lacksUser(block[start]!)) {
      const firstRow = users.length;
      const next = readPlainAdjacency(block, start, separators, users, items);
      if (next === start) break;
      this.rowLines.mark(firstRow, ++this.line);
      this.records++;
      start = next;
    }
    return start;
  }

  protected readLine(block: Buffer, start: number, end: number): void {
    const cells = this.#cells;
    cells.splitNumbers(block, start, end, this.#separators);
    const first = this.dialect.indexColumn && !this.#indented ? 1 : 0;
    if (cells.count <= first) return;
    if (this.skipsComment(block, start, end)) return;
    this.records++;
    if (this.#lacksUser(block[start]!)) {
      this.reject(block, start, end, () => 'has no user.');
      return;
    }
    this.rowLines.mark(this.columns[0]!.length, this.line);
    const user = integerCode(block, cells.starts[first]!, cells.ends[first]!, this.codebook);
    let badCell = user === NONE ? first : -1;
    // The sound items of a bad row are kept, so that one typo doesn't also show as missing interactions.
    for (let cell = first + 1; cell < cells.count && user !== NONE; cell++) {
      const item = integerCode(block, cells.starts[cell]!, cells.ends[cell]!, this.codebook);
      if (item !== NONE) {
        this.columns[0]!.push(user);
        this.columns[1]!.push(item);
      } else if (badCell < 0) badCell = cell;
    }
    if (badCell >= 0) {
      const reason = (): string =>
        `has ${quoted(cells.text(block, badCell))} where an ID, a whole number from 0, belongs.`;
      this.reject(block, start, end, reason);
    } else if (cells.count === first + 1 && this.#loneUsers.add(user)) {
      this.#loneUsers.show(
        { path: this.path, line: this.line },
        `User ${quoted(this.codebook.text(user))} has no items.`,
      );
    }
  }

  /** In `,5,6` the first item must not pass for the user. */
  #lacksUser(firstByte: number): boolean {
    return this.#separators[firstByte] === 1 && firstByte !== SPACE && firstByte !== QUOTE && !this.#indented;
  }

  protected override quirks(): Quirk[] {
    const message = `It has ${counted(this.#loneUsers.count, 'user')} with no items. That is legal, but crashes some loaders.`;
    return [{ found: this.#loneUsers, message, nextStep: 'Remove the lines that hold only a user.' }];
  }
}

/** Reads lines of `user item item ...`, or the other way round where the header says so. */
export function readAdjacency(input: Input): Promise<Content> {
  return readLines(input, (found) => {
    // A lone number on top is a user with no items, and no count of rows.
    const { count, header } = found.top;
    const dialect = withoutSpareIndex(count && !header ? withRowsFrom(found, count.line) : found, 2, false);
    const rating = dialect.header.slice(2).find((word) => RATING_HEADER.test(word));
    if (rating === undefined || !/^u(ser|id)/i.test(dialect.header[0]!)) return new AdjacencyReader(input, dialect);
    throw new Problem(
      `Its header names the column ${quoted(rating)}, whose values would be read as items.`,
      'Set `split-rows: pairs` on the file set in the config.',
      { path: input.path, line: header?.line },
    );
  });
}
