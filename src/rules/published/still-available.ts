import { defineHistoryRule } from './change.ts';

export const stillAvailable = defineHistoryRule({
  id: 'published/still-available',
  severity: 'error',
  docs: {
    what: 'A tag or a release that the nightly audit has seen is still published.',
    counts: 'Versions that have vanished',
    why: "Results that cite it can't be reproduced.",
    fix: 'Publish it again, since results may cite it.',
    waive: 'When it was withdrawn on purpose, as for a licence or for privacy. Name the version with `--set ADDRESS`.',
  },
  messageFor: ({ vanished, firstSeen }) => (vanished ? `This version has vanished. It was ${firstSeen}.` : undefined),
});
