import { existsSync, readdirSync } from 'node:fs';
import { Command } from 'commander';
import { type GeneratorOptions, GRAPH_NAMES, streamRelease, writeRelease } from './generator/index.ts';

const program = new Command('npm run generate --')
  .description('Writes a synthetic release in the shape of HuggingBench. The same options give the same bytes.')
  .argument('<folder>', 'a new or empty folder')
  .option('--users <count>', 'default: 80', Number)
  .option('--items <count>', 'default: 60', Number)
  .option('--interactions <count>', 'default: up to 27 for each user', Number)
  .option('--seed <number>', 'default: 1', Number)
  .option('--graphs <names>', `default: ${GRAPH_NAMES.join(',')}`, (names) => names.split(','))
  .option('--misaligned', 'renumber the entities of publish, 1hop and 2hop')
  .option('--all-tasks', 'add classification, tracing, and models.json with its kin')
  .parse();

const folder = program.args[0]!;
try {
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Error(`${folder} is not empty. Name a new folder.`);
  writeRelease(streamRelease(program.opts<GeneratorOptions>()), folder);
  console.log(`Wrote a synthetic release to ${folder}.`);
} catch (error) {
  program.error(`error: ${(error as Error).message}`, { exitCode: 2 });
}
