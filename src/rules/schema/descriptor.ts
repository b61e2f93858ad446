import { pathIn } from '../../shared/paths.ts';
import { counted } from '../../shared/wording.ts';
import { promised } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const descriptor = defineRule({
  id: 'schema/descriptor',
  severity: 'error',
  docs: {
    title: 'descriptor',
    what: 'A dataset card, a data package or Croissant metadata names splits, files and columns as its own tool demands, and puts no file in both training and a held-out split. That tool is never run. Rows, counts and checksums have rules of their own.',
    counts: 'statements that the tool would refuse, and files that are in both',
    why: 'People load the release through its descriptor, so they get an error or a leak, however sound the files are.',
    fix: 'Correct the descriptor, or the files that it describes.',
    waive: 'If the descriptor is for a copy of the data that lives elsewhere.',
  },
  subjects: (release) => promised(release, 'descriptor').map((one) => ({ ...one, name: one.promise.file })),
  check({ set, promise: { file, tool, faults } }, data) {
    const found = data.tally();
    for (const fault of faults) if (found.addText(fault)) found.show({ path: pathIn(set.folder, file) }, fault);
    const message =
      faults.length > 0
        ? `It has ${counted(faults.length, 'statement')} that ${tool} would refuse or load wrongly.`
        : `Its names and paths are as ${tool} demands.`;
    return { examined: Math.max(1, faults.length), found, message };
  },
});
