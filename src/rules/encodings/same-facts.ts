import { compareByName, NamedEdges } from '../../analysis/named-edges.ts';
import { CodeIndex } from '../../columns/code-index.ts';
import { entitiesWithOthersFacts } from '../../compare/graphs/between-graphs.ts';
import { isNamed, partsWithNames } from '../../model/declarations.ts';
import { graphOf } from '../../model/file-set.ts';
import { counted, figure, forCount, quoted } from '../../shared/wording.ts';
import { tallyNamedRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';

export const sameFacts = defineRule({
  id: 'encodings/same-facts',
  severity: 'error',
  topic: 'agreement',
  docs: {
    what: 'No entity has the facts that the largest graph gives to another entity. And of the triples whose three names that graph also lists, at least half are in it too. Graphs that merely hold different triples pass.',
    counts:
      "triples that the larger graph lacks though it lists their names: those of entities with another's facts, or all where they are over half",
    why: 'It catches the half repair: a reordered entity list beside unchanged triples aligns every name and leaves every triple wrong.',
    fix: 'Find which of the two graphs had its list and its triples renumbered apart, and restore both files.',
    waive: 'If the graphs come from different sources that use the same names.',
  },
  subjects: ({ sameData }) =>
    sameData.flatMap(({ sets, largestGraph: largest }) =>
      sets.flatMap((set) =>
        largest && set !== largest && isNamed(graphOf(set))
          ? { set, name: 'triples', needs: [graphOf(set)!, graphOf(largest)!].flatMap(partsWithNames), largest }
          : [],
      ),
    ),
  check({ set, largest }, data) {
    const facts = NamedEdges.of(data, graphOf(set)!);
    const theirs = NamedEdges.of(data, graphOf(largest)!);
    const { shared, contradicted: lacking } = compareByName(facts, theirs);
    const examined = shared + lacking.length;
    const other = quoted(largest.name);
    const isMostly = lacking.length > shared;
    const moved =
      isMostly || lacking.length === 0 ? new CodeIndex(new Int32Array(0)) : entitiesWithOthersFacts(facts, theirs);
    const [heads, tails] = facts.edges.by('head', 'tail');
    const isOfMoved = (row: number): boolean =>
      [heads, tails].some((ids) => moved.has(facts.spaces[0]!.nameOf(ids[row]!)));
    const found = tallyNamedRows(data, facts, isMostly ? lacking : lacking.filter(isOfMoved), `is not in ${other}`);
    if (moved.distinct > 0) {
      const some = `${counted(moved.distinct, 'entity')} ${forCount(moved.distinct, 'has', 'have')}`;
      return {
        examined,
        found,
        message: `${some} the facts that ${other} gives to another. It lacks ${figure(found.count)} of their triples.`,
      };
    }
    const message =
      examined === 0
        ? `None of its triples has three names that ${other} lists, so none can disagree.`
        : `${other} lacks ${figure(lacking.length)} of the ${counted(examined, 'triple')} whose names it lists.`;
    return { examined, found, message };
  },
});
