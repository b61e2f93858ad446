import { pathFrom } from '../../shared/paths.ts';
import { counted, figure, forCount } from '../../shared/wording.ts';
import { judged } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const read = defineRule({
  id: 'coverage/read',
  severity: 'warning',
  topic: 'coverage',
  concern: (files) => `${counted(files, 'file')} ${forCount(files, 'was', 'were')} not read`,
  docs: {
    title: 'read',
    what: 'Some check reads each data file, or the config lists it under `checksum-only`. Any file is data, unless its name or its folder says otherwise.',
    counts: 'data files that no check reads',
    why: 'A pass says nothing about a file that was not read, and the fault may well be in that one.',
    fix: 'Declare them under `tables` in benchlint.yml, or list them under `checksum-only` if no check is meant to read them.',
    waive: 'Never. List them under `checksum-only`, or under `ignore` if they are no part of the release.',
  },
  subjects: ({ sets, inventory }) =>
    inventory.folders
      .filter((files) => sets.length > 0 && files.read.length + files.unread.length > 0)
      .map((files) => ({
        set: { name: files.folder },
        name: 'files',
        needs: [],
        files,
        causes: inventory.unreadCauses,
      })),
  check({ files: { folder, read, unread, checksumOnly }, causes }, data) {
    const found = data.tally();
    for (const path of unread) if (found.addText(pathFrom(folder, path)!)) found.show({ path }, causes.get(path)!);
    const { length } = checksumOnly;
    const aside =
      length > 0
        ? ` ${figure(length)} more ${forCount(length, 'is', 'are')} only checksummed, as the config says.`
        : '';
    return judged(found, read.length + unread.length, 'data file', {
      fault: (some, verb) => `${some} ${verb('is', 'are')} read by no check.${aside}`,
      sound: (all, verb) => `${all} ${verb('has', 'have')} a check.${aside}`,
    });
  },
});
