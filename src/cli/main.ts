#!/usr/bin/env node
import { catchEscapes } from '../shared/escapes.ts';
import { explainFailure, runProgram } from './program.ts';

catchEscapes((error) => {
  explainFailure(error);
  process.exit(2);
});
await runProgram(process.argv);
