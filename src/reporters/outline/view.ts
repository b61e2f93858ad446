import type { Report } from '../../report/report.ts';
import { placeText } from '../../shared/problem.ts';
import { quotedWhole } from '../../shared/wording.ts';
import type { Span } from '../line.ts';
import type { RenderOptions } from '../options.ts';
import { type Located, urlOf } from '../places.ts';
import { sourceNamer } from '../review/versions.ts';

/** How much a format has room for. */
export interface Room {
  /** Whether each rule's first finding stands for the others, and tables name files without their folders. */
  isBrief: boolean;
  /** Past so many, the first stands for the others in any view. */
  warningsOfARule: number;
  /** For each finding, above the folds and within them. */
  examples: [shown: number, folded: number];
  /** Rows of the tables of files and of versions. */
  files: number;
  hasMap: boolean;
  /** How many characters may stand above the folds, where a change fails nothing. */
  glance: number;
}

export interface View extends RenderOptions, Room {
  /** The short name of a source. */
  nameOf(source: string): string;
}

export function viewOf(report: Report, options: RenderOptions, room: Partial<Room>): View {
  const whole: Room = {
    isBrief: false,
    warningsOfARule: Infinity,
    examples: [Infinity, Infinity],
    files: Infinity,
    hasMap: true,
    glance: Infinity,
  };
  return { ...options, ...whole, ...room, nameOf: sourceNamer(report) };
}

export function linked(place: Located, label: string, view: View): Span {
  return { text: quotedWhole(placeText({ path: label, line: place.line })), url: urlOf(place, view) };
}
