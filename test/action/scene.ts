import { filesOf, generateRelease } from '../../scripts/generator/index.ts';
import { pullRequestEvent, runAction } from '../support/action.ts';
import { folderWith } from '../support/folders.ts';
import { startGitHub } from '../support/github-mock.ts';

export const ITEMS = 30;

/** The files of a small synthetic release under `folder`, with one graph unless `graphs` names more. */
export function release({ folder = 'data', change = (_model) => {}, ...options } = {}) {
  const model = generateRelease({ users: 20, items: ITEMS, graphs: ['1hop'], ...options });
  model.matrices = {};
  change(model);
  return Object.fromEntries(Object.entries(filesOf(model)).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** A pull request on the mock, and a workspace that is no git repository. Its base has no release yet. */
export async function scene(files, changed = Object.keys(files)) {
  const github = await startGitHub();
  const pull = github.addPull({ files: changed });
  const workspace = folderWith(files);
  const base = folderWith();
  const run = ({ inputs = {}, ...options } = {}) =>
    runAction(github, { workspace, ...pullRequestEvent(pull), inputs: { path: 'data', base, ...inputs }, ...options });
  return { github, pull, workspace, run };
}

export const messagesOf = (annotations) => annotations.map(({ message }) => message).join('\n');
