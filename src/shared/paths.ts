/** Paths inside a release have forward slashes, and its root is `.`. */
export function folderOf(path: string): string {
  return path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.';
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function pathIn(folder: string, name: string): string {
  return folder === '.' ? name : `${folder}/${name}`;
}

/** The path from `folder`, or undefined if it lies outside. */
export function pathFrom(folder: string, path: string): string | undefined {
  if (folder === '.') return path;
  if (folder === path) return '.';
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}

/** Whether the path is the folder, or lies in it. */
export function liesIn(folder: string, path: string): boolean {
  return pathFrom(folder, path) !== undefined;
}

/** For a URL. Leaves only letters, digits and `-._~/%`, which mean nothing to Markdown inside a link's address. */
export function encodePath(path: string): string {
  const wellFormed = path.replace(/\p{Surrogate}/gu, '\ufffd');
  const encoded = wellFormed.split('/').map(encodeURIComponent).join('/');
  return encoded.replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** A path as one word of a command that the user can paste. */
export function shellWord(path: string): string {
  return /^[\w./:@+,=][\w./:@+,=-]*$/.test(path) ? path : `'${path.replace(/^-/, './-').replaceAll("'", "'\\''")}'`;
}

/** The folders that hold a path, from its own up to the root. */
export function foldersAbove(path: string): string[] {
  return path === '.' ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];
}
