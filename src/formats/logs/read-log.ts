import { stripVTControlCharacters } from 'node:util';
import type { Locate } from '../../columns/row-origins.ts';
import type { Content, LoggedRun } from '../../model/content.ts';
import type { LogReading } from '../../model/reading.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { peekBytes } from '../byte-reader.ts';
import { contentWithoutFaults } from '../content.ts';
import { plainLinesOf } from '../dialect/text-notes.ts';
import type { Input } from '../input.ts';
import { readSheet } from '../tables/read-sheet.ts';
import { tracesOfHistory } from './history.ts';
import { type Budget, judge, type Run } from './judge.ts';
import type { Trace } from './trace.ts';
import { kgat } from './trainers/kgat.ts';
import { kgcl } from './trainers/kgcl.ts';
import { kgin } from './trainers/kgin.ts';
import { recbole } from './trainers/recbole.ts';
import { sslrec } from './trainers/sslrec.ts';

const TABLE_NAME = /\.(csv|tsv|jsonl?|ndjson|parquet)$/i;
/** A first line that is a header, or a JSON object, with `epoch` in it. */
const TABLE_START = /^\ufeff?(([\w "@./-]*[,;\t] *)*"?epoch"?([,;\t][\w "@./-]*)*\r?\n|\{.*"epoch" *:)/i;
const HEAD_BYTES = 512;
const HISTORY_FORM = 'a CSV or JSON Lines history with the columns `run`, `seed`, `epoch` and `score`';

const TRAINERS = [sslrec, recbole, kgat, kgin, kgcl];
/** All that a trainer says fits in this much of a line. The cut bounds what the patterns cost. */
const LONGEST_LINE = 8192;

/** Shows every line to every trainer's reader, since a log doesn't name its trainer and may join several. */
async function tracesOfLog(lines: AsyncIterable<[string, number]>): Promise<Trace[]> {
  const readers = TRAINERS.map((trainer) => trainer());
  for await (const [whole, number] of lines) {
    // A log that was copied from a web page may have no-break spaces.
    const cut = whole.slice(0, LONGEST_LINE).replaceAll('\u00a0', ' ');
    const line = (cut.includes('\x1b') ? stripVTControlCharacters(cut) : cut).trim();
    for (const { rules } of readers) {
      for (const [pattern, read] of rules) {
        const match = pattern.exec(line);
        if (!match) continue;
        read(match.slice(1), number);
        break;
      }
    }
  }
  return readers
    .flatMap(({ traces }) => traces.all)
    .filter(({ tentative, lastEpoch }) => !tentative || lastEpoch !== undefined)
    .sort((a, b) => a.line - b.line);
}

async function tracesOf(file: Input): Promise<Trace[]> {
  const [head, chunks] = await peekBytes(file.chunks, HEAD_BYTES);
  if (!TABLE_NAME.test(file.name) && !TABLE_START.test(head.toString())) {
    // A log is what a terminal showed. Only its ASCII matters, and progress bars come in any code page.
    return tracesOfLog(plainLinesOf({ ...file, chunks, isLenient: true }));
  }
  return tracesOfHistory(await readSheet({ ...file, chunks }, ['epoch'], `Give ${HISTORY_FORM}.`));
}

/** The runs in a trainer's log or in a history table, each with its outcome. */
export async function readRuns(input: Input, budget: Budget): Promise<Run[]> {
  const { path } = input;
  const traces = await tracesOf(input);
  if (traces.length > 0) return traces.map((trace) => judge(path, trace, budget));
  const remedy = `Give a log of SSLRec, RecBole, KGAT, KGIN or KGCL, or ${HISTORY_FORM}.`;
  throw new Problem('It holds no run in a form that benchlint knows.', remedy, { path });
}

function loggedRun({ line, outcome, name, seed, reason, lacks }: Run): LoggedRun {
  const ofSeed = seed === null ? '' : `, seed ${quoted(seed)}`;
  return { line, outcome, description: `${quoted(name)}${ofSeed}: ${reason}`, lacks };
}

/** The reader that the audit uses for the config's `runs`. */
export async function readLog(input: Input, reading: LogReading): Promise<Content> {
  const runs = (await readRuns(input, reading)).map(loggedRun);
  const locate: Locate = (row) => ({ path: input.path, line: runs[row]!.line });
  return { ...contentWithoutFaults(runs.length, locate, input.codebook), runs };
}
