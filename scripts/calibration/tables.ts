import { pipeTable } from '../../src/reporters/table.ts';
import { generatedSpecimens } from './generated.ts';
import { specimensAt } from './releases.ts';
import { FEATURE_STUDY, GRAPH_STUDY, SPLIT_STUDY, type Specimens, TAIL_STUDY } from './studies.ts';
import { type Result, runTrials, type Specimen, type Study } from './trials.ts';

export interface Options {
  trials: number;
  generated: boolean;
  rule: string;
  faults: boolean;
}

function cellOf({ found, named, unclear }: Record<Result, number>): string {
  return `${found + named}${named > 0 ? `, ${named} named` : ''}${unclear > 0 ? ` (${unclear})` : ''}`;
}

function tableOf<Input>(study: Study<Input>, specimens: Specimen<Input>[], { trials, faults }: Options): string {
  const tried = { ...study, faults: Object.fromEntries(Object.entries(study.faults).slice(0, faults ? undefined : 1)) };
  const titles = Object.keys(tried.faults);
  const rows = specimens.map((specimen) => [specimen.name, ...runTrials(tried, specimen, trials).map(cellOf)]);
  const table = pipeTable({ header: ['Data', ...titles], rows, figures: titles.map((_, at) => at + 1) });
  return `\n\`${study.rule}\`:\n\n${table}`;
}

/** Writes a table for each rule, as soon as its trials are done. */
export async function calibrate(addresses: string[], options: Options, write: (text: string) => void): Promise<void> {
  const { trials, generated } = options;
  if (!Number.isInteger(trials) || trials < 1) throw new Error('--trials takes a whole number above 0.');
  const all: Specimens[] = generated ? [generatedSpecimens()] : [];
  for (const address of addresses) all.push(await specimensAt(address));
  if (all.length === 0) throw new Error('With --no-generated, name at least one release.');
  write(`Findings in ${trials} trials, and those that named a cause. In brackets, the trials that couldn't tell.`);
  const print = <Input>(study: Study<Input>, pick: (one: Specimens) => Specimen<Input>[]): void => {
    const specimens = all.flatMap(pick);
    if (specimens.length > 0 && study.rule.includes(options.rule)) write(tableOf(study, specimens, options));
  };
  print(GRAPH_STUDY, ({ joins }) => joins);
  print(TAIL_STUDY, ({ graphs }) => graphs);
  print(FEATURE_STUDY, ({ features }) => features);
  print(SPLIT_STUDY, ({ splits }) => splits);
}
