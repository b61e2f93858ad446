import { firstFilledRows } from '../../columns/code-index.ts';
import type { FileNames } from '../../model/column-promises.ts';
import { pathOf } from '../../model/declarations.ts';
import { FileFinder, mediumOf } from '../../shared/file-names.ts';
import { folderOf } from '../../shared/paths.ts';
import { counted, forCount, quoted } from '../../shared/wording.ts';
import { columnSubjects, judged, readAmong, withAllSplits } from '../judgement.ts';
import { NO_VALUE } from '../keys/words.ts';
import { defineRule } from '../rule.ts';

function areSiblings(left: string, right: string): boolean {
  return left !== right && right !== '.' && folderOf(left) === folderOf(right);
}

export const filesExist = defineRule({
  id: 'rows/files-exist',
  severity: 'error',
  concern: (files) => `${counted(files, 'listed file')} ${forCount(files, 'is', 'are')} missing`,
  needsListing: true,
  docs: {
    title: 'files exist',
    what: 'Each file that a row names is in the release. `NONE` or `N/A` names none. Unless the config declares the column, a split that ships none of its files only warns, and a table that ships none is left out, unless the base shipped them.',
    counts: 'distinct names that no file has',
    why: 'A loader stops at such a row, or skips it and reports a score on fewer examples.',
    fix: 'Add the files, correct the names, or remove the rows.',
    waive: 'If the files may not be passed on, and users fetch them themselves.',
  },
  subjects(release) {
    const subjects = columnSubjects(release, 'file');
    const finder = new FileFinder(subjects.length > 0 ? release.inventory.present : []);
    return withAllSplits(subjects).map((subject) => ({ ...subject, finder }));
  },
  check({ promise, finder, splits }, data) {
    const homeOf = ({ views: [view] }: FileNames): string => folderOf(pathOf(view));
    const otherSplits = splits
      .map((split) => homeOf(split.promise))
      .filter((home) => areSiblings(home, homeOf(promise)));
    const { columns, locate } = data.edges(promise.views[0]);
    const names = columns[0]!;
    const nameAt = (row: number): string => data.codebook.text(names[row]!);
    const rows = firstFilledRows(names).filter((row) => !NO_VALUE.test(nameAt(row)));
    // Where each split has a folder, a bare name doesn't lead into another's.
    const leadsTo = (name: string, path: string): boolean =>
      /[/\\]/.test(name) || !otherSplits.some((folder) => path.startsWith(`${folder}/`));
    const missing = rows.filter((row) => !finder.named(nameAt(row)).some((path) => leadsTo(nameAt(row), path)));
    const nearest = (row: number): string | undefined =>
      finder.nearlyNamed(nameAt(row)).find((path) => mediumOf(path) === mediumOf(nameAt(row)));
    const mayBeWithheld = missing.length === rows.length && promise.witness.by !== 'config' && !missing.some(nearest);
    const shipsAny = ({ views: [view] }: FileNames): boolean =>
      view !== promise.views[0] &&
      data.edges(view).columns[0]!.some((name) => finder.named(data.codebook.text(name)).length > 0);
    const shipsNone = mayBeWithheld && !readAmong(splits, data).some((split) => shipsAny(split.promise));
    const found = data.tally();
    for (const row of missing) {
      if (!found.add(names[row]!)) continue;
      const other = nearest(row);
      found.show(
        locate(row),
        `There is no ${data.quote(names[row]!)}${other ? `, but there is ${quoted(other)}` : ''}.`,
      );
    }
    const judgement = judged(found, rows.length, 'listed file', {
      fault: (some, verb) => `${some} ${verb('is', 'are')} missing.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} there.`,
    });
    const excuse = shipsNone ? 'The release ships none of the files that it names.' : undefined;
    return { ...judgement, isGuess: mayBeWithheld, excuse };
  },
});
