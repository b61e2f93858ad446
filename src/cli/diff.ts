import type { Command } from 'commander';
import type { Diff } from '../diff/diff.ts';
import type { WrittenMappings } from '../repair/version-mappings.ts';
import { changeLines } from '../reporters/review/changes.ts';
import { textTable } from '../reporters/table.ts';
import { indented } from '../reporters/text-page.ts';
import { figure, quoted } from '../shared/wording.ts';
import { emitTextOrJson, type OutputFlags, progress, withOutput } from './output.ts';

interface Flags extends OutputFlags {
  config?: string;
  writeMappings?: string;
}

function spacesTable({ spaces }: Diff): string[] {
  const header = ['File set', 'Space', 'Shared', 'Same ID', 'Added', 'Removed'];
  const rows = spaces.map(({ set, space, shared, sameId, added, removed }) => [
    quoted(set),
    space,
    ...[shared, sameId, added, removed].map(figure),
  ]);
  return textTable({ header, rows, figures: [2, 3, 4, 5] });
}

function pageOf(diff: Diff, mappings: readonly string[]): string[] {
  const changes = changeLines({ ...diff, source: diff.a, state: 'compared', unread: [] });
  const verdict = diff.compatible
    ? `COMPATIBLE  IDs mean the same in both${diff.notes.length > 0 ? ', as far as can be told' : ''}, so the two can be mixed.`
    : "NOT COMPATIBLE  IDs mean different things, so the two can't be mixed.";
  const sections = [
    spacesTable(diff),
    changes,
    diff.notes,
    mappings.map((path) => `Wrote ${quoted(path)}.`),
    [verdict, ...indented(diff.conflicts)],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));
}

async function diff(first: string, second: string, flags: Flags): Promise<void> {
  const { diffReleases } = await import('../diff/diff.ts');
  const { withRelease } = await import('../release/open-release.ts');
  const { writeVersionMapping } = await import('../repair/version-mappings.ts');
  const options = { config: flags.config, progress };
  const folder = flags.writeMappings;
  const written: WrittenMappings = { paths: [], notes: [] };
  const found = await withRelease(first, options, (a) =>
    withRelease(
      second,
      options,
      (b) => diffReleases(a, b, (lists) => folder !== undefined && writeVersionMapping(lists, a.data, folder, written)),
      a.data,
    ),
  );
  const result = { ...found, notes: [...found.notes, ...written.notes], mappings: written.paths };
  emitTextOrJson(pageOf(result, written.paths), result, flags);
  process.exitCode = result.compatible ? 0 : 1;
}

export function register(program: Command): void {
  const command = program
    .command('diff')
    .description("tell whether two releases' IDs are compatible")
    .argument('<a>', 'the earlier release')
    .argument('<b>', 'the later release')
    .option('--config <file>', "one config for both (default: each one's own)")
    .option('--write-mappings <dir>', 'write a mapping for each list that was renumbered');
  withOutput(command, ['text', 'json']).action(diff);
}
