export function isSkippedFolder(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules' || name === '__MACOSX';
}

export function inSkippedFolder(path: string): boolean {
  return path.split('/').slice(0, -1).some(isSkippedFolder);
}

export function childPath(folder: string, name: string): string {
  return folder === '' || name === '' ? folder + name : `${folder}/${name}`;
}

/** `path` as seen from `folder`, or undefined where it lies elsewhere. */
export function pathWithin(folder: string, path: string): string | undefined {
  if (folder === '') return path;
  if (path === folder) return '';
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}

/** An untrusted relative path without its empty and `.` steps, or undefined where it could leave its folder. */
export function containedPath(path: string): string | undefined {
  const steps = path.split('/').filter((step) => step !== '' && step !== '.');
  const escapes = /^(\/|[a-z]:\/)|[\\\0]/i.test(path) || steps.includes('..');
  return escapes ? undefined : steps.join('/');
}
