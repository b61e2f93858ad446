import { defineHistoryRule } from './change.ts';

export const sameContent = defineHistoryRule({
  id: 'published/same-content',
  severity: 'error',
  docs: {
    what: 'A tag or a release has the files that it had when the nightly audit first saw it. A branch may change.',
    counts: 'Versions whose content has changed',
    why: 'Two papers that cite one version would have been scored on different data.',
    fix: 'Restore it, and publish the change under a new name.',
    waive: 'When the change touches no data, such as a mended README. Name the version with `--set ADDRESS`.',
  },
  messageFor: ({ vanished, firstSeen }) =>
    vanished ? undefined : `This version's content has changed since it was ${firstSeen}.`,
});
