import * as core from '@actions/core';
import type { CheckResult, Obstacle, Report } from '../report/report.ts';
import { type FailOn, isError, isOld, isWarning } from '../report/verdict.ts';
import { examplesOf, obstaclesOf } from '../reporters/findings.ts';
import { findingText, obstacleText, scopeOf } from '../reporters/phrases.ts';
import { isInRepository, type Located, pathOf } from '../reporters/places.ts';
import { inert } from '../reporters/terminal.ts';
import { inTurns } from '../shared/lists.ts';

/** GitHub keeps ten of each level. The rest is left for the step's failure and the Action's own warnings. */
const MOST_ERRORS = 9;
const MOST_WARNINGS = 7;
export const LONGEST_MESSAGE = 2000;

interface Annotation {
  title: string;
  message: string;
  place?: Located;
}

function annotationsOf(check: CheckResult): Annotation[] {
  const finding = `${scopeOf(check)}: ${findingText(check)}`;
  const advice = check.nextStep ? ` Fix: ${check.nextStep}` : '';
  const examples = examplesOf(check).map((place) => ({
    title: check.rule,
    message: `${place.message} (${finding})${advice}`,
    place,
  }));
  return examples.length > 0 ? examples : [{ title: check.rule, message: finding + advice }];
}

function emit(write: typeof core.error, { title, message, place }: Annotation, root: string | undefined): void {
  const path = place && root !== undefined ? pathOf(place, root) : undefined;
  const position = path !== undefined && isInRepository(path) ? { file: inert(path), startLine: place?.line } : {};
  write(inert(message.slice(0, LONGEST_MESSAGE)), { title: inert(title.slice(0, 200)), ...position });
}

/** Without a `root`, the files are not the repository's, and the annotations name no line. */
export function annotate(report: Report, failOn: FailOn, root: string | undefined): void {
  const obstacles = obstaclesOf(report);
  const ofObstacle = ({ path, ...obstacle }: Obstacle): Annotation[] => [
    {
      title: 'Could not check',
      message: obstacleText({ ...obstacle, path }),
      place: path === undefined ? undefined : { ...obstacle, path },
    },
  ];
  // An error that `fail-on: new` lets pass is not this change's, and must not crowd out one that is.
  const isExcused = (one: CheckResult | Obstacle): boolean => failOn === 'new' && isOld(one);
  const errors = [
    ...report.checks.filter((check) => isError(check) && !isExcused(check)).map(annotationsOf),
    ...obstacles.filter((obstacle) => !isExcused(obstacle)).map(ofObstacle),
  ];
  const lesser = report.checks.filter((check) => isWarning(check) || (isError(check) && isExcused(check)));
  const warnings = [
    ...lesser.filter((check) => !isOld(check)).map(annotationsOf),
    ...obstacles.filter(isExcused).map(ofObstacle),
    ...lesser.filter(isOld).map(annotationsOf),
  ].map((annotations) => annotations.slice(0, 1));
  for (const annotation of inTurns(errors, MOST_ERRORS)) emit(core.error, annotation, root);
  for (const annotation of inTurns(warnings, MOST_WARNINGS)) emit(core.warning, annotation, root);
}
