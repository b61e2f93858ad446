import { posix } from 'node:path';
import type { Report } from '../report/report.ts';
import { encodePath } from '../shared/paths.ts';
import { placeText } from '../shared/problem.ts';
import type { RenderOptions } from './options.ts';

/** GitHub shows these as a page of their own, without line numbers, unless asked for the plain text. */
const SHOWN_RENDERED = /\.(csv|tsv|md)$/i;
const LONGEST_LINKED_PATH = 1000;

export interface Located {
  path: string;
  line?: number;
  source?: string;
}

/** A report's path as the reader finds it: under its own source in a merged report, else under the root. */
export function pathOf({ path, source }: Located, root = '.'): string {
  const folder = source ?? root;
  return /^git:|:\/\//.test(folder) ? `${folder}/${path}` : posix.join(folder.replaceAll('\\', '/'), path);
}

export function placeOf(place: Located, root?: string): string {
  return placeText({ path: pathOf(place, root), line: place.line });
}

/** Where GitHub shows a place, if it is in the repository. */
export function urlOf(place: Located, { root, filesUrl }: RenderOptions): string | undefined {
  const path = pathOf(place, root);
  if (!filesUrl || !isInRepository(path) || path.length > LONGEST_LINKED_PATH) return undefined;
  const anchor = place.line === undefined ? '' : `${SHOWN_RENDERED.test(path) ? '?plain=1' : ''}#L${place.line}`;
  return `${filesUrl}/${encodePath(path)}${anchor}`;
}

/** The folder that a source names, if it names one. */
export function localFolderOf(source: string): string | undefined {
  const isFolder = !/^git:|:\/\/|\.(zip|tgz|tar\.gz)$/i.test(source);
  return isFolder ? posix.normalize(source.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '') : undefined;
}

/** What a saved report's paths are shown under. In a merged one, each path is under its own source. */
export function rootOf({ source, sources }: Report): string | undefined {
  return sources ? '.' : localFolderOf(source);
}

/** False for an address, an absolute path, and a path that climbs out. */
export function isInRepository(path: string): boolean {
  return !/^(\/|[a-z][a-z0-9+.-]*:)/i.test(path) && !path.split('/').includes('..');
}
