import { groupBy } from '../../shared/lists.ts';
import { Problem } from '../../shared/problem.ts';
import { figure, quoted } from '../../shared/wording.ts';
import { LOWER_IS_BETTER, type Sheet, type SheetRow, USUAL_NAMES } from '../tables/sheet.ts';
import type { Trace } from './trace.ts';

const SCORE_NAMES = ['validation_score', 'valid_score', 'val_score', 'score', 'validation', 'valid', 'val'];
const ON_VALIDATION = /^(val|valid|validation|dev|eval)_/;
const ON_TEST = /^test(_|$)/;

/** `score` or its like, else the only column of validation, else the only column of test. */
function scoreColumn(sheet: Sheet): number {
  const named = sheet.find(SCORE_NAMES);
  if (named !== undefined) return named;
  const onValidation = sheet.names.filter((name) => ON_VALIDATION.test(name));
  const candidates = onValidation.length > 0 ? onValidation : sheet.names.filter((name) => ON_TEST.test(name));
  if (candidates.length === 1) return sheet.require(candidates);
  throw sheet.missing('score', 'Give that name to the validation score that training selects on.');
}

/** The runs of a table with a row for each run, seed and epoch, in any order. */
export function tracesOfHistory(sheet: Sheet): Trace[] {
  const epoch = sheet.require(['epoch']);
  const score = scoreColumn(sheet);
  const run = sheet.find(['run', 'run_id', 'run_name', 'name']);
  const setting = sheet.find(['setting', ...USUAL_NAMES.method]);
  const graph = sheet.find(USUAL_NAMES.graph);
  const seed = sheet.find(USUAL_NAMES.seed);
  const cap = sheet.find(['cap', 'epoch_cap', 'max_epochs']);
  const patience = sheet.find(['patience']);

  function traceOf(rows: SheetRow[]): Trace {
    const first = rows[0]!;
    const limit = (column: number | undefined): number | undefined => {
      const row = rows.find((candidate) => sheet.text(candidate, column) !== '');
      return (row && sheet.wholeNumber(row, column!)) || undefined;
    };
    const named = (column: number | undefined): string =>
      [sheet.text(first, column), sheet.text(first, graph)].filter(Boolean).join(' on ') || sheet.path;

    const steps = rows.map((row) => ({ row, epoch: sheet.wholeNumber(row, epoch) })).sort((a, b) => a.epoch - b.epoch);
    const repeat = steps.find((step, at) => step.epoch === steps[at - 1]?.epoch);
    if (repeat) {
      const cause = `${quoted(named(run ?? setting))} has epoch ${figure(repeat.epoch)} twice.`;
      throw new Problem(cause, 'Tell its runs apart with the columns `run` and `seed`.', sheet.place(repeat.row));
    }
    const scoreOf = (row: SheetRow): number =>
      /^(nan|n\/?a|null|none)$/i.test(sheet.text(row, score)) ? Number.NaN : sheet.number(row, score);
    const evaluations = steps
      .filter(({ row }) => sheet.text(row, score) !== '')
      .map(({ row, epoch }) => ({ epoch, score: scoreOf(row) }))
      // Writers put NaN or NA in the epochs that had no evaluation.
      .filter((evaluation) => !Number.isNaN(evaluation.score));

    return {
      trainer: 'history',
      firstEpoch: steps[0]!.epoch === 0 ? 0 : 1,
      announcesEarlyStop: false,
      tiesImprove: false,
      selectedOn: ON_TEST.test(sheet.names[score]!) ? 'test' : 'validation',
      lowerIsBetter: LOWER_IS_BETTER.test(sheet.names[score]!),
      name: named(setting ?? run),
      settings: named(setting ?? run),
      seed: seed === undefined ? undefined : sheet.label(first, seed),
      cap: limit(cap),
      patience: limit(patience),
      line: first.line ?? 1,
      evaluations,
      lastEpoch: steps.at(-1)!.epoch,
    };
  }

  const identity = (row: SheetRow): string =>
    JSON.stringify([sheet.label(row, run), sheet.text(row, setting), sheet.text(row, graph), sheet.label(row, seed)]);
  return groupBy(sheet.rows, identity).map(traceOf);
}
