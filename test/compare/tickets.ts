// A made-up benchmark of labelled texts, and the ways in which it is saved.
import { expect } from '@jest/globals';
import { Random } from '../../src/shared/random.ts';
import { range } from '../pairing/world.ts';
import { auditFiles } from '../support/audit.ts';

export const CLASSES = ['billing', 'delivery', 'repair', 'returns'];

function ticketsOf(first, count) {
  const random = new Random(first);
  return range(count).map((at) => ({
    text: `ticket ${first + at} is about order ${random.below(1e5)}`,
    label: CLASSES[random.below(4)],
  }));
}

export const SPLITS = { train: ticketsOf(1000, 120), test: ticketsOf(2000, 80) };

const lines = (texts) => texts.map((text) => `${text}\n`).join('');
const eachSplit = (splits, write) =>
  Object.assign({}, ...Object.entries(splits).map(([name, rows]) => write(name, rows)));

export const csvOf = (rows) => lines([Object.keys(rows[0]), ...rows.map(Object.values)]);
export const jsonLinesOf = (rows) => lines(rows.map((row) => JSON.stringify(row)));
export const asCsv = (splits) => eachSplit(splits, (name, rows) => ({ [`${name}.csv`]: csvOf(rows) }));
export const asJsonLines = (splits) => eachSplit(splits, (name, rows) => ({ [`${name}.jsonl`]: jsonLinesOf(rows) }));
export const asLines = (splits) =>
  eachSplit(splits, (name, rows) => ({
    [`${name}_text.txt`]: lines(rows.map(({ text }) => text)),
    [`${name}_labels.txt`]: lines(rows.map(({ label }) => label)),
  }));

export const slipped = (rows, column) =>
  rows.map((row, at) => ({ ...row, [column]: rows[(at + 1) % rows.length][column] }));
export const edited = (rows, edit) => rows.map((row, at) => ({ ...row, ...edit(row, at) }));
export const inEach = (splits, edit) =>
  Object.fromEntries(Object.entries(splits).map(([name, rows]) => [name, edited(rows, edit)]));

/** The errors that holding the files to their base finds. */
export async function errorsOf(files, base) {
  const { checks, obstacles } = await auditFiles(files, { base });
  const errors = checks.filter(
    ({ rule, status, severity }) => rule.startsWith('provenance/') && status === 'failed' && severity === 'error',
  );
  return [...obstacles, ...errors].map(({ message }) => message);
}

/** What would fail the change under `--fail-on new`: obstacles by their messages, and errors by their rules. */
export async function newErrorsOf(files, base) {
  const { checks, obstacles } = await auditFiles(files, { base });
  const errors = checks.filter(({ status, severity }) => status === 'failed' && severity === 'error');
  return [...obstacles, ...errors]
    .filter(({ sinceBase }) => sinceBase !== 'existing')
    .map(({ rule, message }) => rule ?? message);
}

/** Matches a list of one message. */
export const one = (pattern) => [expect.stringMatching(pattern)];
