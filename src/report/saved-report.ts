import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import * as z from 'zod';
import { LIMITS } from '../shared/limits.ts';
import { Problem } from '../shared/problem.ts';
import { quoted, sizeText } from '../shared/wording.ts';
import { mergeReports, rejudgedSources } from './merge.ts';
import type { Report } from './report.ts';
import { reportSchema, SCHEMA_VERSION } from './report-schema.ts';
import { judgedBy, summarize } from './verdict.ts';

const HOW_TO_SAVE = "Give a file from `benchlint check --format json`, or the Action's output `report`.";

/** Otherwise zod describes every fault, and a forged file can hold millions. */
const FIRST_FAULT_ONLY = { abortEarly: true, reportInput: false };

function bytesOf(path: string, cwd: string): Buffer {
  const location = resolve(cwd, path);
  try {
    const stats = statSync(location);
    if (!stats.isFile()) throw new Problem('is not a file.', HOW_TO_SAVE, { path });
    if (stats.size <= LIMITS.savedReportBytes) return readFileSync(location);
    const cause = `is larger than ${sizeText(LIMITS.savedReportBytes)}, the limit for a saved report.`;
    throw new Problem(cause, 'Audit fewer sources into each file.', { path });
  } catch (error) {
    if (error instanceof Problem) throw error;
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'does not exist.' : `can't be read (${code}).`;
    throw new Problem(cause, 'Check the path, and that the job which writes this report ran.', { path });
  }
}

function jsonOf(bytes: Buffer, path: string): unknown {
  // PowerShell's `>` writes UTF-16 with a byte order mark.
  const text = legacyHookDecode(bytes);
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message quotes the file, which could be any file that the job can read.
    throw new Problem(text.trim() === '' ? 'is empty.' : 'is not JSON, or is cut short.', HOW_TO_SAVE, { path });
  }
}

function reportOf(value: unknown, path: string): Report {
  const parsed = reportSchema.safeParse(value, FIRST_FAULT_ONLY);
  if (parsed.success) return parsed.data;
  const later = z.object({ schemaVersion: z.int().gt(SCHEMA_VERSION) }).safeParse(value).data;
  if (later) {
    const cause = `is a report of version ${later.schemaVersion}, and this benchlint reads version ${SCHEMA_VERSION}.`;
    throw new Problem(cause, 'Use the same release of benchlint in every job.', { path });
  }
  const { path: steps, message } = parsed.error.issues[0]!;
  const where = steps.length > 0 ? ` at ${quoted(steps.map(String).join('.'))}` : '';
  throw new Problem(`is not a benchlint report${where} (${message}).`, HOW_TO_SAVE, { path });
}

/** Verdicts and totals are worked out from the checks again, so that a file can't claim a pass over its findings. */
function rejudged(report: Report): Report {
  const { untouched, ...rest } = report;
  if (untouched && report.checks.length + report.obstacles.length === 0) {
    return { ...report, verdict: 'pass', summary: summarize([]) };
  }
  const sources = report.sources && { sources: rejudgedSources(report.sources, report) };
  return { ...rest, ...judgedBy(report.checks, report.obstacles), ...sources };
}

/** The file may be forged: only its size and shape are vouched for. Its strings are as untrusted as any data. */
export function readSavedReport(path: string, cwd = '.'): Report {
  return rejudged(reportOf(jsonOf(bytesOf(path, cwd), path), path));
}

/** One report stays as it is, with its base, unless it is a share of a larger audit. Several are merged. */
export function readSavedReports(paths: readonly string[], cwd = '.'): Report {
  const reports = paths.map((path) => readSavedReport(path, cwd));
  return reports.length === 1 && !reports[0]!.expectedSources ? reports[0]! : mergeReports(reports);
}
