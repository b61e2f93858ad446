// Where each split lies among the rows of all, so that one that went its own way can be told from the others.

import type { Data } from '../../model/data.ts';
import type { Edges } from '../../model/declarations.ts';
import { sumOf } from '../../shared/lists.ts';
import type { Versions } from '../versions.ts';
import type { ComparedRows, Span } from './compared-rows.ts';

/** Where more rows than this only changed their split, the splits were cut anew and say nothing apart. */
const MOST_RESPLIT = { ofReplaced: 0.25, ofAll: 0.02 };

export interface SplitSpans {
  split: Edges;
  spans: Versions<Span>;
}

function spanOf(split: Edges, all: readonly Edges[], data: Data): Span {
  const start = sumOf(all.slice(0, all.indexOf(split)), (one) => data.edges(one).rows);
  return [start, start + data.edges(split).rows];
}

export function isIn([start, end]: Span, row: number): boolean {
  return row >= start && row < end;
}

/** Each split that both versions have. None if there is only one. */
export function splitSpansOf([now, earlier]: Versions<readonly Edges[]>, data: Data): SplitSpans[] {
  if (now.length < 2 || earlier.length < 2) return [];
  return now.flatMap((split) => {
    const before = earlier.find(({ label }) => label === split.label);
    return before ? { split, spans: [spanOf(split, now, data), spanOf(before, earlier, data)] } : [];
  });
}

function countOutside(partners: Int32Array, [start, end]: Span): number {
  let count = 0;
  for (let row = 0; row < partners.length; row++)
    if (partners[row]! >= end || (partners[row]! >= 0 && partners[row]! < start)) count++;
  return count;
}

/** How many rows have their partner in another split of the base. */
function countElsewhere(splits: readonly SplitSpans[], partners: Int32Array, { versions }: ComparedRows): number {
  const count = sumOf(splits, ({ spans: [own, before] }) => countOutside(partners.subarray(...own), before));
  // A row that two splits of the base share is matched in the first, and so seems to have changed its split.
  return count && count - versions[1].repeats.length;
}

/** As far as it shows without a search for a renumbering. */
export function isResplitById(splits: readonly SplitSpans[], compared: ComparedRows): boolean {
  return countElsewhere(splits, compared.matches, compared) > MOST_RESPLIT.ofReplaced * compared.gained;
}

export function isResplit(splits: readonly SplitSpans[], compared: ComparedRows): boolean {
  return (
    isResplitById(splits, compared) ||
    countElsewhere(splits, compared.tracedMatches, compared) > MOST_RESPLIT.ofAll * compared.matches.length
  );
}
