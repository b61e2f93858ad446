import { addressAt, type GitAddress } from '../address.ts';
import { SourceFailure } from '../failure.ts';
import type { SourceOptions } from '../options.ts';
import { compareVersionNames, namesCommit, type Version } from '../version.ts';
import { git, recordsOf } from './command.ts';
import { commitOf, findRepository, type Repository } from './repository.ts';

export async function listGitVersions(address: GitAddress, options: SourceOptions): Promise<Version[]> {
  const repository = await findRepository(options.cwd ?? '.', address.path);
  const tags = await tagsOf(repository);
  const name = address.revision;
  if (name !== undefined) {
    const revision = await commitOf(repository, name);
    const fixed = tags.has(name.replace(/^(refs\/)?tags\//, '')) || namesCommit(name, revision);
    return [{ name, source: addressAt(address, name), kind: fixed ? 'tag' : 'branch', revision }];
  }
  if (tags.size === 0 && repository.shallow) {
    throw new SourceFailure(
      'unreachable',
      'This checkout is shallow and has no tags.',
      'Set `fetch-depth: 0` on actions/checkout, or run `git fetch --tags`.',
    );
  }
  return [...tags.keys()]
    .sort(compareVersionNames)
    .map((tag) => ({ name: tag, source: addressAt(address, tag), kind: 'tag', revision: tags.get(tag) }));
}

/** Each tag's commit. A tag of anything else, such as a signing key, is no version. */
async function tagsOf({ location }: Repository): Promise<Map<string, string>> {
  const names = recordsOf(await git(location, ['for-each-ref', '--format=%(refname:strip=2)', 'refs/tags']), '\n');
  const questions = names.map((name) => `refs/tags/${name}^{}\n`).join('');
  const answers = recordsOf(await git(location, ['cat-file', '--batch-check'], questions), '\n');
  const tags = new Map<string, string>();
  for (const [index, name] of names.entries()) {
    const [id = '', type] = answers[index]?.split(' ') ?? [];
    if (type === 'commit') tags.set(name, id);
  }
  return tags;
}
