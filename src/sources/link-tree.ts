import { LIMITS } from '../shared/limits.ts';
import { pathIn } from '../shared/paths.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { type Entry, limitLinkedEntries, movedEntry, REFUSALS, type Refusal, refusedEntry } from './entries.ts';
import { isSkippedFolder, stepsOf } from './paths.ts';

const MOST_HOPS = 40;
export const LONGEST_PATH = 4096;
const REPEATED: Refusal = { reason: 'is in the archive more than once', remedy: 'Pack it again, each path once.' };

export interface Link {
  path: string;
  target: string;
}

interface TreeNode {
  parent?: TreeNode;
  children?: Map<string, TreeNode>;
  content?: Entry | Link;
  repeated?: boolean;
}

/**
 * Lists what lies in `folder` of an archive or a commit, by the rules that hold on disk:
 * links that stay inside are followed, and the others are refused.
 */
export function entriesOfTree(members: readonly (Entry | Link)[], folder = ''): Entry[] {
  const top: TreeNode = {};
  const root = nodeAt(top, folder);
  root.children = new Map();
  for (const member of members) {
    const node = nodeAt(root, 'file' in member ? member.file.path : member.path);
    node.repeated = node.content !== undefined;
    node.content = member;
  }
  return entriesBelow(root);
}

function nodeAt(start: TreeNode, path: string): TreeNode {
  const steps = stepsOf(path);
  limitNesting(steps.length, path);
  let node = start;
  for (const step of steps) {
    node.children ??= new Map();
    const child = node.children.get(step) ?? { parent: node };
    node.children.set(step, child);
    node = child;
  }
  return node;
}

function limitNesting(depth: number, path: string): void {
  if (depth <= LIMITS.nesting) return;
  throw new Problem(`${quoted(path)} lies deeper than the limit of ${LIMITS.nesting} folders.`, 'Move it up.');
}

function holds(folder: TreeNode, node: TreeNode | undefined): boolean {
  return node !== undefined && (node === folder || holds(folder, node.parent));
}

function entriesBelow(root: TreeNode): Entry[] {
  const entries: Entry[] = [];
  const destinations = new Map<TreeNode, TreeNode | Refusal>();
  let seenBehindLinks = 0;

  /** `trail` holds the folders entered so far, and ends with the one to list. */
  function list(trail: TreeNode[], folderPath: string, behindLink: boolean): void {
    limitNesting(trail.length, folderPath);
    for (const [name, child] of trail.at(-1)?.children ?? []) {
      const path = pathIn(folderPath, name);
      if (behindLink) limitLinkedEntries(++seenBehindLinks, path);
      const node = destinationOf(child, 0);
      if ('reason' in node) {
        // Where a link named like .venv leads is unknown here, so it counts as the folder it usually is.
        if (!isSkippedFolder(name)) entries.push(refusedEntry(path, node));
      } else if (!holds(root, node)) entries.push(refusedEntry(path, REFUSALS.leavingLink));
      else if (trail.some((folder) => holds(node, folder))) entries.push(refusedEntry(path, REFUSALS.loopingLink));
      else {
        if (node.repeated || (node.content && node.children)) entries.push(refusedEntry(path, REPEATED));
        else if (node.content && 'file' in node.content) entries.push(movedEntry(node.content, path));
        if (node.children && !isSkippedFolder(name)) list([...trail, node], path, behindLink || node !== child);
      }
    }
  }

  function destinationOf(node: TreeNode, hops: number): TreeNode | Refusal {
    if (!node.content || 'file' in node.content || node.repeated || node.children) return node;
    if (hops === MOST_HOPS) return REFUSALS.loopingLink;
    if (!destinations.has(node)) {
      // Stands while the link is being followed, for whatever comes back to it.
      destinations.set(node, REFUSALS.loopingLink);
      destinations.set(node, follow(node.parent!, node.content.target, hops + 1));
    }
    return destinations.get(node)!;
  }

  function follow(start: TreeNode, target: string, hops: number): TreeNode | Refusal {
    if (/^([a-z]:)?[\\/]/i.test(target)) return REFUSALS.leavingLink;
    if (target === '' || target.length > LONGEST_PATH) return REFUSALS.danglingLink;
    let node = start;
    for (const step of stepsOf(target)) {
      const next = step === '..' ? node.parent : node.children?.get(step);
      if (!next) return step !== '..' && holds(root, node) ? REFUSALS.danglingLink : REFUSALS.leavingLink;
      const destination = destinationOf(next, hops);
      if ('reason' in destination) return destination;
      node = destination;
    }
    return node;
  }

  list([root], '.', false);
  return entries;
}
