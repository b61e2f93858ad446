// What is there to be looked up: the map, the counts and the checksums.
import type { Report, Summary } from '../../report/report.ts';
import { summarize } from '../../report/verdict.ts';
import { groupBy } from '../../shared/lists.ts';
import { counted, figure, quotedWhole, someOf } from '../../shared/wording.ts';
import { familyOf, having } from '../findings.ts';
import type { Block } from '../page.ts';
import { fileMapOf, legendOf } from '../pictures/file-map.ts';
import { pathOf } from '../places.ts';
import { tableOf } from '../table.ts';
import type { View } from './view.ts';

const COUNTS: [string, keyof Summary][] = [
  ['Checks', 'checks'],
  ['Passed', 'passed'],
  ['Failed', 'failed'],
  ['Warnings', 'warnings'],
  ['Could not run', 'blocked'],
  ['Violations', 'violations'],
];

export function mapFold(report: Report, { hasMap, openMap }: View): Block[] {
  const map = hasMap && fileMapOf(report);
  if (!map) return [];
  return [
    { fold: 'Map of the files', open: openMap, isReference: true, blocks: [{ map }, { paragraph: legendOf(map) }] },
  ];
}

function checkCounts(report: Report): Block[] {
  const families = groupBy(report.checks, familyOf).map((group) => ({ name: familyOf(group[0]), ...summarize(group) }));
  const table = tableOf<Summary & { name: string }>(families, [
    { title: 'Family', value: ({ name }) => name },
    ...COUNTS.map(([title, key]) => ({ title, value: (summary: Summary) => figure(summary[key]), numeric: true })),
  ]);
  const points = groupBy(having(report, 'skipped'), ({ rule, message }) => `${rule} ${message}`).map(
    (group) => `${group[0].rule}, ${counted(group.length, 'check')}: ${group[0].message}`,
  );
  const notData = (report.coverage?.notData ?? []).map(
    ({ reason, files, examples }) => `${counted(files, 'file')}, ${reason}: ${someOf(examples, 3, files)}`,
  );
  return [{ table }, { title: 'Skipped', points }, { title: 'Not data', points: notData }];
}

function checksums({ files, digest, base }: Report, most: number): Block[] {
  const table = tableOf(files, [
    { title: 'File', value: (file) => `${quotedWhole(pathOf(file))}${file.checked ? '' : ' (only checksummed)'}` },
    { title: 'Bytes', value: ({ bytes }) => figure(bytes), numeric: true },
    { title: 'SHA-256', value: ({ sha256 }) => quotedWhole(sha256) },
  ]);
  const replaced = (base?.files ?? []).filter(({ baseSha256, sha256 }) => baseSha256 && baseSha256 !== sha256);
  const earlier = tableOf(replaced, [
    { title: 'File on the base', value: ({ path, basePath = path }) => quotedWhole(basePath) },
    { title: 'SHA-256', value: ({ baseSha256 }) => quotedWhole(baseSha256!) },
  ]);
  if (files.length === 0) return [];
  return [{ paragraph: `Digest of the release: ${quotedWhole(digest)}` }, { table, most }, { table: earlier, most }];
}

export function referenceFold(report: Report, view: View): Block {
  const fold = `All checks, and the SHA-256 of ${counted(report.files.length, 'file')}`;
  return { fold, isReference: true, blocks: [...checkCounts(report), ...checksums(report, view.files)] };
}
