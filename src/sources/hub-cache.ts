// The Hub's client keeps each file once, in `datasets--OWNER--NAME/blobs/`. A version is a folder of links in `snapshots/`.
import { sep } from 'node:path';

const BLOB = /^(.*[\\/](?:datasets|models)--[^\\/]+)[\\/]blobs[\\/][0-9a-f]+$/;

export function isHubCacheBlob(location: string): boolean {
  return BLOB.test(location);
}

/** Whether `location` is a blob of the very dataset that `folder` is a snapshot of, or a part of one. Neither may hold a link. */
export function isBlobOfSnapshot(location: string, folder: string): boolean {
  const dataset = BLOB.exec(location)?.[1];
  return dataset !== undefined && folder.startsWith([dataset, 'snapshots', ''].join(sep));
}
