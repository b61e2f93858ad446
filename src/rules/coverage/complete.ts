import { defineRule } from '../rule.ts';
import { checkLostFiles, type LostFilesSubject, lostFilesSubjects } from './lost-files.ts';
import { checkShards, type ShardsSubject, shardsSubjects } from './shards.ts';

export const complete = defineRule<ShardsSubject | LostFilesSubject>({
  id: 'coverage/complete',
  severity: 'error',
  topic: 'coverage',
  docs: {
    title: 'complete',
    what: 'Every shard that a name such as `train-00000-of-00003` counts is there. With a base, a file set keeps the files that its checks of identity and leaks need, and a file that was read is still read after an edit. Removing a whole dataset is only a reduction.',
    counts:
      "missing shards; files of the base's set whose loss ends a check of identity or leaks, or that are no longer read",
    why: 'The checks pass on what is left, so the loss of a file would hide the very faults that it shows.',
    fix: 'Restore the files.',
    waive: 'If the release is meant to go without them from now on.',
  },
  subjects: (release) => [...shardsSubjects(release.inventory), ...lostFilesSubjects(release)],
  check: (subject, data) => ('series' in subject ? checkShards(subject, data) : checkLostFiles(subject, data)),
});
