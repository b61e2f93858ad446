import { CodeIndex, firstFilledRows } from '../../columns/code-index.ts';
import { gather } from '../../columns/int-column.ts';
import { matchedRows, RowIndex } from '../../columns/row-index.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import type { Data } from '../../model/data.ts';
import { hasRoles } from '../../model/declarations.ts';
import type { Split } from '../../model/promises.ts';
import { figure, forCount } from '../../shared/wording.ts';
import { judged } from '../judgement.ts';
import { defineRule, type Surplus } from '../rule.ts';
import { labelParts, labelsOf } from './labels.ts';
import { looseMatches, scrapTest } from './loose-text.ts';
import { freshMatches, type SplitPair, splitPairs } from './split-pairs.ts';
import { MOST_SHARED_BY_NATURE } from './thresholds.ts';

const RESPELT = 'in case, spacing or punctuation';

/** Of these rows of the later split, how many have a label that the earlier one never gives their text, as it spells that. */
function relabelledNote({ earlier, later }: SplitPair, rows: Int32Array, texts: Int32Array, data: Data): string {
  const [theirs, ours] = [labelsOf(earlier, data), labelsOf(later, data)];
  if (!theirs || !ours || rows.length === 0) return '';
  const areWithheld = !theirs.includes(ours[0]!) && ours.every((label) => label === ours[0]);
  if (areWithheld) return '';
  const [known] = data.edges(earlier).by('text');
  const sharing = matchedRows(new CodeIndex(texts).rowsOf(known));
  const matches = new RowIndex([gather(known, sharing), gather(theirs, sharing)]).match([texts, gather(ours, rows)]);
  const wordsIn = (code: number): number => data.codebook.text(code).split(' ').length;
  const [own] = data.edges(later).by('text');
  // With a tag for each word, a text that has gained a full stop has gained a tag too.
  const hasOtherWords = (row: number, theirText: number): boolean =>
    wordsIn(own[row]!) !== wordsIn(theirText) && wordsIn(ours[row]!) === Math.max(2, wordsIn(own[row]!));
  const count = matches.filter((match, at) => match < 0 && !hasOtherWords(rows[at]!, texts[at]!)).length;
  if (count === 0) return '';
  return ` ${figure(count)} of them ${forCount(count, 'has', 'have')} another label there.`;
}

function respeltNote(count: number): string {
  return count === 0 ? '' : ` ${figure(count)} of them ${forCount(count, 'differs', 'differ')} there only ${RESPELT}.`;
}

const BY_HAND = 'Remove repeated texts before splitting, and split again.';

export const noSharedText = defineRule({
  id: 'splits/no-shared-text',
  severity: 'warning',
  topic: 'leaks',
  errorIfNew: () => true,
  droppable: { byHand: BY_HAND },
  judgesValues: true,
  docs: {
    what: "No held-out text is also in another split, whatever its case, spacing, apostrophes and end punctuation. Scraps, such as a lone full stop, don't count. It is an error when a change brings one (in a new dataset, or in splits that leaked and were dealt anew, over 5%), or when over a third of a split's distinct texts are.",
    counts: 'distinct held-out texts that the earlier split has too',
    why: 'A model can recall such a text, and is wrong by design where the two labels differ.',
    fix: `${BY_HAND} Or take them out of training with \`benchlint fix --drop splits/no-shared-text\`.`,
    waive: 'If short texts recur by nature, as commands do.',
  },
  subjects: (release) =>
    splitPairs(release)
      .filter(({ earlier }) => hasRoles(earlier, 'text'))
      .map((pair) => ({
        ...pair,
        needs: [...pair.needs, ...[pair.earlier, pair.later].flatMap(labelParts)],
      })),
  check(pair, data) {
    const { earlier, later, areWholeRows } = pair;
    const [first, second] = [data.edges(earlier), data.edges(later)];
    const [[known], [all]] = [first.by('text'), second.by('text')];
    const rows = firstFilledRows(all);
    const texts = gather(all, rows);
    const exact = new CodeIndex(known).rowsOf(texts);
    const matchesIn = (split: Split): Int32Array => {
      const [theirs] = data.edges(split).by('text');
      const same = split === earlier ? exact : new CodeIndex(theirs).rowsOf(texts);
      const loose = areWholeRows ? same : looseMatches(texts, theirs, data.codebook);
      return same.map((match, at) => (match >= 0 ? match : loose[at]!));
    };
    const [matches, isScrap] = [freshMatches(pair, matchesIn), scrapTest(texts, data.codebook)];
    const shared = matchedRows(matches).filter((at) => !isScrap(texts[at]!));

    const [found, formerlyFound] = [data.tally(), data.tally()];
    for (const at of matchedRows(exact)) formerlyFound.add(texts[at]!);
    for (const at of shared) {
      if (!found.add(texts[at]!)) continue;
      const spelling = exact[at]! < 0 ? `, as ${data.quote(known[matches[at]!]!)}` : '';
      const place = shortPlace(first.locate(matches[at]!));
      found.show(second.locate(rows[at]!), `${data.quote(texts[at]!)} is also in ${place}${spelling}.`);
    }
    const notes =
      respeltNote(shared.filter((at) => exact[at]! < 0).length) +
      relabelledNote(pair, gather(rows, shared), gather(known, gather(matches, shared)), data);
    const judgement = judged(found, rows.length, `distinct ${later.label} ${areWholeRows ? 'row' : 'text'}`, {
      fault: (some, verb) => `${some} ${verb('is', 'are')} also in ${earlier.label}.${notes}`,
      sound: (every, verb) =>
        `${every} ${verb('is', 'are')} absent from ${earlier.label}${formerlyFound.count > 0 ? `, but for scraps${pair.before.length > 0 ? ' and those counted for another split' : ''}` : ''}.`,
    });
    const surplus = (): Surplus => {
      // With those that are counted for another split, or they would stay in this one.
      const leaked = texts.filter((text) => !isScrap(text));
      const found = areWholeRows ? new CodeIndex(leaked).rowsOf(known) : looseMatches(known, leaked, data.codebook);
      return { edges: earlier, rows: matchedRows(found), spares: later };
    };
    return { ...judgement, surplus, formerlyFound, isCertain: found.count > MOST_SHARED_BY_NATURE * rows.length };
  },
});
