import { createHash } from 'node:crypto';
import { expect } from '@jest/globals';

export const sha256 = (content) => createHash('sha256').update(content).digest('hex');

export const pathsOf = (source) => source.files.map((file) => file.path);

export const refusalsOf = (source) =>
  Object.fromEntries(source.files.filter((file) => file.refused).map((file) => [file.path, file.refused]));

export async function bytesOf(source, path) {
  const chunks = [];
  for await (const chunk of source.read(path)) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

export const textOf = async (source, path) => (await bytesOf(source, path)).toString();

/** Path to text, for every file that is not refused. */
export async function contentsOf(source) {
  const contents = {};
  for (const { path, refused } of source.files) if (!refused) contents[path] = await textOf(source, path);
  return contents;
}

/** What `expect(...).rejects.toMatchObject` needs to know a Problem by its words. */
export const problem = (message, remedy = /./) => ({
  message: expect.stringMatching(message),
  remedy: expect.stringMatching(remedy),
});

export const failure = (kind, message, remedy = /./) => ({ kind, ...problem(message, remedy) });
