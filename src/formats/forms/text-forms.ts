import { notesOf, plainLinesOf } from '../dialect/text-notes.ts';
import type { Input } from '../input.ts';
import type { RecordSink } from '../tables/records.ts';
import { endsMidRow } from '../text/line-reader.ts';

/** A text a line. A blank line is a row too, since parallel files go by position, unless only blank ones follow. */
export async function scanLines(input: Input, sink: RecordSink): Promise<void> {
  sink.header(['text'], true);
  let lastFilled = 0;
  for await (const [text, line] of plainLinesOf(input)) {
    if (text.trim() === '') continue;
    while (++lastFilled < line) sink.cells([''], lastFilled);
    sink.cells([text], line);
  }
}

/** fastText's labels and text, as in `__label__a __label__b some words`. */
export async function scanFastText(input: Input, sink: RecordSink): Promise<void> {
  sink.header(['label', 'text'], true);
  for await (const [text, line] of plainLinesOf(input)) {
    const [labels] = /^(\s*__label__\S+)*/.exec(text)!;
    if (text.trim() !== '') sink.cells([labels.replaceAll('__label__', ''), text.slice(labels.length).trim()], line);
  }
}

/** Three lines for each example: a sentence, the aspect that is judged in it, and the label. */
export async function scanAspects(input: Input, sink: RecordSink): Promise<void> {
  sink.header(['text', 'aspect', 'label'], true);
  let cells: string[] = [];
  let lastLine = 0;
  for await (const [text, line] of plainLinesOf(input)) {
    lastLine = line;
    if (cells.length === 0 && text.trim() === '') continue;
    if (cells.push(text.trim()) < 3) continue;
    const isLabel = /^\S+$/.test(cells[2]!);
    if (isLabel) sink.cells(cells, line - 2);
    else sink.bad(cells[0]!, 'is not followed by an aspect and a label.', line - 2);
    // After a lost line, what stands in the label's place starts the next example.
    cells = isLabel ? [] : [cells[2]!];
  }
  if (cells.length > 0) throw endsMidRow(input.path, lastLine);
}

/** A title line, and then a sequence in any number of lines. */
export async function scanFasta(input: Input, sink: RecordSink): Promise<void> {
  sink.header(['sequence', 'title'], true);
  let record: { title: string; line: number; sequence: string } | undefined;
  const end = (): void => {
    if (record?.sequence) sink.cells([record.sequence, record.title.slice(1)], record.line);
    else if (record) sink.bad(record.title, 'is not followed by a sequence.', record.line);
  };
  for await (const [text, line] of plainLinesOf(input)) {
    if (text.startsWith(';')) continue;
    if (text.startsWith('>')) {
      end();
      record = { title: text.trim(), line, sequence: '' };
    } else if (record) record.sequence += text.trim();
    else if (text.trim() !== '') sink.bad(text, 'stands above the first title.', line);
  }
  end();
}

/** A triple, and then its qualifiers as pairs of a relation and an entity. The first line may count the rows. */
export async function scanStatements(input: Input, sink: RecordSink): Promise<void> {
  sink.header(['head', 'relation', 'tail', 'qualifiers'], true);
  for await (const [text, line] of plainLinesOf(input)) {
    const cells = text
      .split(/[\t,;]/.test(text) ? /[\t,;]/ : ' ')
      .map((cell) => cell.trim())
      .filter(Boolean);
    const isCount = line === 1 && /^\d+$/.test(text.trim());
    if (isCount) notesOf(input).expectRows({ line, rows: Number(text) });
    if (cells.length === 0 || isCount) continue;
    const qualifiers = cells.flatMap((cell, at) => (at >= 3 && at % 2 === 1 ? `${cell} ${cells[at + 1]}` : []));
    if (cells.length < 3 || cells.length % 2 === 0) sink.bad(text, 'is no triple followed by pairs.', line);
    else sink.cells([...cells.slice(0, 3), qualifiers.sort().join(' ')], line);
  }
}

/** Lines of IDs, as in `7 1 2`, `7:1,2` and `(7,3) 1 2`. Gives a row for each item after the `leading` columns. */
export async function scanLists(input: Input, sink: RecordSink, leading: readonly string[]): Promise<void> {
  sink.header(['line', ...leading, 'item'], true);
  let lists = 0;
  for await (const [text, line] of plainLinesOf(input)) {
    const ids = text.split(/[\s,;|:"()[\]]+/).filter(Boolean);
    if (ids.length === 0) continue;
    const first = [lists++, ...ids.slice(0, leading.length)];
    for (let at = leading.length; at < ids.length; at++) sink.cells([...first, ids[at]], line);
  }
}
