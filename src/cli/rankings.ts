import type { Command } from 'commander';
import { emitResult, PAGE_FORMATS, type PageFlags } from './experiment-output.ts';
import { withOutput } from './output.ts';

async function rankings(before: string, after: string, flags: PageFlags & { metric?: string }): Promise<void> {
  const { auditRankings } = await import('../experiments/rankings/report.ts');
  const { rankingsPage } = await import('../experiments/rankings/page.ts');
  await emitResult(await auditRankings(before, after, flags.metric), rankingsPage, flags);
}

export function register(program: Command): void {
  const command = program
    .command('rankings')
    .description('list the orderings that reverse between two result tables')
    .argument('<before>', 'a table with the columns method, graph, seed and score')
    .argument('<after>', 'the same after a fix, or only the rows that were run again')
    .option('--metric <name>', 'the scores to compare, where a table has several');
  withOutput(command, PAGE_FORMATS).action(rankings);
}
