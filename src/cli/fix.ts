import { type Command, Option } from 'commander';
import type { FixOptions, FixResult } from '../repair/fix.ts';
import { exitCodeOf } from '../report/verdict.ts';
import { renderJson } from '../reporters/json.ts';
import { render } from '../reporters/render.ts';
import { counted, figure, forCount, listed, quoted } from '../shared/wording.ts';
import { emit, type OutputFlags, plainLines, progress, wantsColour, withOutput } from './output.ts';

type Flags = OutputFlags & FixOptions;

/** The audited folder itself needs no name. */
function leadOf(set: string): string {
  return set === '.' ? '' : `${quoted(set)}: `;
}

function planLines(result: FixResult): string[] {
  const { renumbered, reordered, dropped, mappings, notCopied, skippedFolders, replacedMappings, notes } = result;
  return [
    ...(renumbered.length + reordered.length === 0 && !dropped
      ? ['No item list disagrees with an entity list, so nothing is renumbered.']
      : []),
    ...renumbered.flatMap(({ set, entities, moved, rewritten, copiedUnread }) => [
      `${leadOf(set)}${figure(moved)} of ${counted(entities, 'entity')} ${forCount(moved, 'gets', 'get')} a new ID, in ${listed(rewritten.map(quoted))}.`,
      ...copiedUnread.map(
        (path) => `  ${quoted(path)} stays as it is. If it holds entity IDs, convert it with the mapping.`,
      ),
    ]),
    ...reordered.map(
      ({ set, column, rows, moved, rewritten }) =>
        `${leadOf(set)}${figure(moved)} of ${counted(rows, 'row')} ${column === undefined ? `${forCount(moved, 'goes', 'go')} to another ID` : `${forCount(moved, 'gets its', 'get their')} ${quoted(column)} back`}, in ${listed(rewritten.map(quoted))}.`,
    ),
    ...(dropped ?? []).map(
      ({ rule, set, rows, rewritten }) =>
        `${leadOf(set)}${counted(rows, 'row')} ${forCount(rows, 'goes', 'go')} from ${listed(rewritten.map(quoted))}, for ${rule}.`,
    ),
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
      ? [`Your edits to ${listed(staged.map(quoted))} were staged first, so \`git diff\` shows the repair alone.`]
      : []),
    changed.length === 0
      ? 'No file had to change. The audit:'
      : `Wrote ${listed(changed.map(quoted))}. Commit ${forCount(changed.length, 'it', 'them together')}. The audit:`,
  ];
}

function pageOf(result: FixResult, flags: Flags): string {
  const { report, inPlace } = result;
  if (!report) return plainLines([...planLines(result), '', 'This was a dry run, and nothing was written.']);
  const kept = result.dropped
    ? 'Every other row is as it was.'
    : 'Its triples are the same by name, and its interactions byte for byte.';
  const outcome = inPlace ? inPlaceLines(inPlace) : [`Wrote ${quoted(report.source)}. ${kept} Its audit:`];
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
