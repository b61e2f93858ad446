import { type Command, InvalidArgumentError } from 'commander';
import type { ReviewOptions } from '../hub/review.ts';
import { emit, emitTextOrJson, type OutputFlags, progress, warn, withOutput } from './output.ts';
import { withFailOn } from './report-output.ts';

type Flags = OutputFlags<'text' | 'json' | 'markdown'> & ReviewOptions;

function pullNumber(text: string): number {
  if (/^#?[1-9]\d{0,8}$/.test(text)) return Number(text.replace('#', ''));
  throw new InvalidArgumentError('Give the number of a pull request.');
}

async function pulls(source: string, flags: Flags): Promise<void> {
  const { Reviewer } = await import('../hub/review.ts');
  const { commentErrorLines, lineOf } = await import('../hub/lines.ts');

  const reviewer = new Reviewer(source, { ...flags, progress });
  const reviews = await reviewer.reviewAll();
  if (reviews.length === 0) warn(`${source} has no open pull requests.`);
  if (flags.format === 'markdown') {
    const sections = reviews.map(({ number, url, head, state, verdict, report }) => {
      const text = report ? reviewer.markdownOf(report, head) : `Not audited in this run (${state}): ${verdict}.\n`;
      return `## [Pull request ${number}](${url})\n\n${text}`;
    });
    emit(sections.join('\n'), flags);
  } else {
    const lines = reviews.map((review) => lineOf(review, flags.failOn));
    emitTextOrJson(lines, { schemaVersion: 1, source, pulls: reviews }, flags);
  }
  warn(...commentErrorLines(reviews));
  // As in one audit, findings win over what couldn't be done.
  process.exitCode = [1, 2].find((code) => reviews.some(({ exitCode }) => exitCode === code)) ?? 0;
}

export function register(program: Command): void {
  const command = program
    .command('pulls')
    .description("audit a Hub dataset's open pull requests, each against the commit that it branched from")
    .argument('<dataset>', 'hf://datasets/OWNER/NAME[/PATH]')
    .option('--only <number>', 'audit this pull request alone', pullNumber)
    .option('--comment', 'keep one comment on each, and pass over commits that it has judged; needs HF_TOKEN');
  withOutput(withFailOn(command), ['text', 'json', 'markdown']).action(pulls);
}
