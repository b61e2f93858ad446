import { statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';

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
