export function isSkippedFolder(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules' || name === '__MACOSX';
}

export function inSkippedFolder(path: string): boolean {
  return path.split('/').slice(0, -1).some(isSkippedFolder);
}

/** Whether an untrusted relative path could leave its folder on any system. */
export function escapesFolder(path: string): boolean {
  return /^([a-z]:)?[\\/]|\0/i.test(path) || path.split(/[\\/]/).includes('..');
}

export function stepsOf(path: string): string[] {
  return path.split('/').filter((step) => step !== '' && step !== '.');
}

const ARCHIVE_ENDING = /\.(zip|tar\.gz|tgz)$/i;

export function isArchiveName(name: string): boolean {
  return ARCHIVE_ENDING.test(name);
}

/** An archive's name, without its folder and its ending. */
export function archiveStem(path: string): string {
  return path.replace(/^.*[\\/]/, '').replace(ARCHIVE_ENDING, '');
}
