import { NONE } from '../../model/codebook.ts';
import type { Content, Quirk } from '../../model/content.ts';
import { Problem } from '../../model/problem.ts';
import { Tally } from '../../model/tally.ts';
import { counted, quoted } from '../../model/wording.ts';
import type { Input } from '../input.ts';
import { Cells, integerCode, QUOTE, SPACE, ZERO } from './cells.ts';
import { LineReader, readLines } from './line-reader.ts';
import { NEWLINE } from './lines.ts';
import { type NumberDialect, numberDialectOf } from './number-dialect.ts';

const USUAL_BYTES_PER_ITEM = 4;
const RATING_HEADER = /rating|label|score|weight|time|count/i;
/** Five stars, in halves. */
const MOST_RATINGS = 11;

class AdjacencyReader extends LineReader {
  readonly #dialect: NumberDialect;
  readonly #cells = new Cells();
  readonly #loneUsers: Tally;

  constructor(input: Input, dialect: NumberDialect) {
    super(input, ['user', 'item'], dialect.preamble, input.bytes / USUAL_BYTES_PER_ITEM, 0);
    this.#dialect = dialect;
    this.#loneUsers = new Tally(input.codebook);
  }

  protected override readPlainLines(block: Buffer, from: number): number {
    const { separators, indexColumn } = this.#dialect;
    if (indexColumn) return from;
    const userColumn = this.columns[0]!;
    const itemColumn = this.columns[1]!;
    userColumn.reserve((block.length - from) >> 1);
    itemColumn.reserve((block.length - from) >> 1);
    const users = userColumn.values;
    const items = itemColumn.values;
    let start = from;
    while (start < block.length) {
      let at = start;
      let row = itemColumn.length;
      let user = -1;
      let byte = block[at]!;
      if (this.#lacksUser(byte)) return start;
      while (byte !== NEWLINE) {
        const first = at;
        let value = 0;
        for (; byte >= ZERO && byte <= ZERO + 9; byte = block[++at]!) value = (value * 10 + byte - ZERO) | 0;
        if (at - first > 9) return start;
        if (at > first) {
          if (user < 0) user = value;
          else {
            users[row] = user;
            items[row++] = value;
          }
        }
        if (separators[byte] === 1) byte = block[++at]!;
        else if (byte !== NEWLINE) return start;
      }
      if (row === itemColumn.length) return start;
      this.rowLines.mark(itemColumn.length, ++this.line);
      this.records++;
      userColumn.length = row;
      itemColumn.length = row;
      start = at + 1;
    }
    return start;
  }

  protected readLine(block: Buffer, start: number, end: number): void {
    const cells = this.#cells;
    cells.splitNumbers(block, start, end, this.#dialect.separators);
    const first = this.#dialect.indexColumn ? 1 : 0;
    if (cells.count <= first || cells.isComment(block)) return;
    this.records++;
    if (this.#lacksUser(block[start]!)) {
      if (this.reject(block, start, end)) this.explain(block, start, end, 'has no user.');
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
      if (!this.reject(block, start, end)) return;
      this.explain(
        block,
        start,
        end,
        `has ${quoted(cells.text(block, badCell))} where an ID, a whole number from 0, belongs.`,
      );
    } else if (cells.count === first + 1 && this.#loneUsers.add(user)) {
      this.#loneUsers.show(
        { path: this.path, line: this.line },
        `User ${quoted(this.codebook.text(user))} has no items.`,
      );
    }
  }

  /** In `,5,6` the first item must not pass for the user. */
  #lacksUser(firstByte: number): boolean {
    const { separators, indented } = this.#dialect;
    return separators[firstByte] === 1 && firstByte !== SPACE && firstByte !== QUOTE && !indented;
  }

  protected override quirks(): Quirk[] {
    const message = `It has ${counted(this.#loneUsers.count, 'user')} with no items. That is legal, but crashes some loaders.`;
    return [{ found: this.#loneUsers, message, nextStep: 'Remove the lines that hold only a user.' }];
  }
}

/** Whether the rows are `user item rating ...`, whose ratings and times must not pass for items. */
function holdsRatings({ header, rows }: NumberDialect): boolean {
  const width = rows[0]?.length ?? 0;
  if (width < 3 || rows.some((cells) => cells.length !== width)) return false;
  if (header.length === width) return header.slice(2).some((word) => RATING_HEADER.test(word));
  const distinct = (column: number): number => new Set(rows.map((cells) => cells[column])).size;
  return distinct(0) < rows.length && distinct(2) <= MOST_RATINGS && distinct(1) > 2 * MOST_RATINGS;
}

/** Reads lines of `user item item ...`. */
export function readAdjacency(input: Input): Promise<Content> {
  return readLines(input, (sample) => {
    const dialect = numberDialectOf(sample);
    if (!holdsRatings(dialect)) return new AdjacencyReader(input, dialect);
    throw new Problem(
      'Its third column looks like a rating, a label or a time, where this layout has only more items.',
      'Declare the file under `tables:` in the config, and name its columns with `header:` if it has no header.',
      { path: input.path, line: dialect.preamble.lines + 1 },
    );
  });
}
