import { type Command, Option } from 'commander';
import type { FixOptions, FixResult } from '../repair/fix.ts';
import { exitCodeOf } from '../report/verdict.ts';
import { renderJson } from '../reporters/json.ts';
import { render } from '../reporters/render.ts';
import { counted, figure, forCount, listed, quoted } from '../shared/wording.ts';
import { emit, type OutputFlags, plainLines, progress, wantsColour, withOutput } from './output.ts';

type Flags = OutputFlags & FixOptions;

const NO_REPAIR = 'Nothing is renumbered, and no row is put back in its place.';

/** The audited folder itself needs no name. */
function leadOf(set: string): string {
  return set === '.' ? '' : `${quoted(set)}: `;
}

function filesText(paths: readonly string[]): string {
  return listed(paths.map(quoted));
}

function renumberedLines({ set, entities, moved, rewritten, copiedUnread }: FixResult['renumbered'][number]): string[] {
  const some = `${figure(moved)} of ${counted(entities, 'entity')}`;
  return [
    `${leadOf(set)}${some} ${forCount(moved, 'gets', 'get')} a new ID, in ${filesText(rewritten)}.`,
    ...copiedUnread.map(
      (path) => `  ${quoted(path)} stays as it is. If it holds entity IDs, convert it with the mapping.`,
    ),
  ];
}

function reorderedLine({ set, column, rows, moved, rewritten }: FixResult['reordered'][number]): string {
  const fate =
    column === undefined
      ? `${forCount(moved, 'goes', 'go')} to another ID`
      : `${forCount(moved, 'gets its', 'get their')} ${quoted(column)} back`;
  return `${leadOf(set)}${figure(moved)} of ${counted(rows, 'row')} ${fate}, in ${filesText(rewritten)}.`;
}

function droppedLine({ rule, set, rows, rewritten }: NonNullable<FixResult['dropped']>[number]): string {
  return `${leadOf(set)}${counted(rows, 'row')} ${forCount(rows, 'goes', 'go')} from ${filesText(rewritten)}, for ${rule}.`;
}

function planLines(result: FixResult): string[] {
  const { renumbered, reordered, dropped, mappings, notCopied, skippedFolders, replacedMappings, notes } = result;
  const repairs = [...renumbered.flatMap(renumberedLines), ...reordered.map(reorderedLine)];
  return [
    ...(dropped?.map(droppedLine) ?? (repairs.length > 0 ? repairs : [NO_REPAIR])),
    ...(mappings.length > 0 ? ['Mappings:'] : []),
    ...mappings.map((path) => `  ${path}${replacedMappings.includes(path) ? ', in place of the one that ships' : ''}`),
    ...notes,
    ...skippedFolders.map((path) => `The folder ${quoted(path)} is no part of the release, and is not copied.`),
    ...notCopied.map((path) => `${quoted(path)} is a link or a special file, and is not copied.`),
  ];
}

function inPlaceLines({ changed, staged, undidEarlierRun }: NonNullable<FixResult['inPlace']>): string[] {
  return [
    ...(undidEarlierRun ? ['An earlier run was stopped halfway. Its files were put back first.'] : []),
    ...(staged.length > 0
      ? [`Your edits to ${filesText(staged)} were staged first, so \`git diff\` shows the repair alone.`]
      : []),
    changed.length === 0
      ? 'No file had to change. The audit:'
      : `Wrote ${filesText(changed)}. Commit ${forCount(changed.length, 'it', 'them together')}. The audit:`,
  ];
}

function pageOf(result: FixResult, flags: Flags): string {
  const { report, inPlace } = result;
  if (!report) return plainLines([...planLines(result), '', 'This was a dry run, and nothing was written.']);
  const outcome = inPlace
    ? inPlaceLines(inPlace)
    : [`Wrote ${quoted(report.source)}. All else is as it was. Its audit:`];
  return (
    plainLines([...planLines(result), '', ...outcome, '']) +
    render(report, 'text', { colour: wantsColour(flags), root: report.source })
  );
}

async function fix(source: string, flags: Flags): Promise<void> {
  const result = await (await import('../repair/fix.ts')).fix(source, { ...flags, progress });
  emit(flags.format === 'json' ? renderJson({ schemaVersion: 1, ...result }) : pageOf(result, flags), flags);
  process.exitCode = result.report ? exitCodeOf(result.report, 'error') : 0;
}

export function register(program: Command): void {
  const command = program
    .command('fix')
    .description('mend a release, and write its mappings')
    .argument('[dir]', 'the release', '.')
    .option('--out <dir>', 'write a mended copy into a new or empty folder outside the release')
    .addOption(new Option('--in-place', 'mend the release itself, in a git work tree').conflicts('out'))
    .option('--base <source>', 'the earlier version from which the mappings start, such as git:main')
    .option(
      '--drop <rule>',
      'only remove the rows that break this rule, such as splits/disjoint; may be repeated',
      (rule, earlier: string[] = []) => [...earlier, rule],
    )
    .option('--dry-run', 'show the plan, and write nothing')
    .option('--config <file>', 'the config (default: benchlint.yml in the release)');
  withOutput(command, ['text', 'json']).action(fix);
}
