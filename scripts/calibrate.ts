import { Command } from 'commander';
import { calibrate, type Options } from './calibration/tables.ts';

const program = new Command('npm run calibrate --')
  .description('Counts the findings of the plausibility rules, on sound data and with faults planted in it.')
  .argument('[sources...]', 'releases to try, beside the generated ones')
  .option('--trials <count>', 'seeded trials for each cell', Number, 200)
  .option('--rule <text>', 'try only the rules whose ID holds this', '')
  .option('--no-faults', 'count only the false alarms')
  .option('--no-generated', 'try only the given releases')
  .parse();

await calibrate(program.args, program.opts<Options>(), console.log).catch((error: Error) =>
  program.error(`error: ${error.message}`, { exitCode: 2 }),
);
