import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { Problem } from './problem.ts';
import { quoted } from './wording.ts';

/** The way from one place on disk to another, with forward slashes on every system. It is `.` for the same place. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/') || '.';
}

/** Whether the location is the folder, or lies in it. */
export function isInside(folder: string, location: string): boolean {
  const way = relativePath(folder, location);
  return way.split('/')[0] !== '..' && !isAbsolute(way);
}

/** Whatever keeps a path from being looked at is reported when it is read. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The system's code for an error, such as ENOENT. Its message would name paths of this machine. */
export function systemCodeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

export function notWritten(path: string, error: unknown): Problem {
  const cause = `${quoted(path)} can't be written (${systemCodeOf(error)}).`;
  return new Problem(cause, 'Check the path, its permissions and the free space.');
}

/** Makes the folder, and words whatever stops `write` as a `Problem`. */
export function writing(path: string, write: () => void): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    write();
  } catch (error) {
    throw notWritten(path, error);
  }
}

/** The nearest folder from `location` up that holds one of `marks`, or else `location`. */
export function topOf(location: string, marks: readonly string[], folder = location): string {
  if (marks.some((name) => existsSync(join(folder, name)))) return folder;
  return folder === dirname(folder) ? location : topOf(location, marks, dirname(folder));
}
