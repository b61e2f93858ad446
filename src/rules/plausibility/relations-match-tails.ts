import { pathOf } from '../../model/declarations.ts';
import { type FileSet, promiseOf, triplesOf } from '../../model/file-set.ts';
import { counted } from '../../shared/wording.ts';
import { tallyWhole } from '../judgement.ts';
import { defineRule } from '../rule.ts';
import { type TailAgreement, tailProbe } from './graph/tail-probe.ts';
import { judge } from './judge.ts';
import { percent, tooLittleData, zText } from './statistics/figures.ts';

function subjectsOf(set: FileSet) {
  const [graph] = triplesOf(set);
  return graph ? [{ set, name: 'graph', needs: [graph.part], joins: promiseOf(set, 'graph'), graph }] : [];
}

function evidenceOf({ observed, chance, z, trials }: TailAgreement): string {
  const decimals = Math.abs(observed - chance) < 0.02 ? 2 : 0;
  return (
    `Among ${counted(trials, 'triple')} tried, two with the same tail have the same relation ` +
    `${percent(observed, decimals)} of the time. Shuffling the relations gives ${percent(chance, decimals)} ` +
    `(${zText(Math.sign(observed - chance) * z)}).`
  );
}

export const relationsMatchTails = defineRule({
  id: 'plausibility/relations-match-tails',
  severity: 'warning',
  topic: 'plausibility',
  errorIfHeldOnBase: true,
  docs: {
    what: 'The relation of a triple depends on its tail: a country is the tail of "born in", and not of "directed by". It compares how often two triples with the same tail have the same relation with what shuffled relations give, and needs no names. It is an error if it passed on the base.',
    counts: 'the graph as a whole',
    why: 'If one column was sorted, filtered or renumbered apart from the others, every ID is still in range and nearly every triple is false.',
    fix: 'Read a few triples by name. If they make no sense, export the graph again, and keep each head, relation and tail together.',
    waive: 'The triples are right, and any entity is as likely to be the tail of one relation as of another.',
  },

  subjects: ({ sets }) => sets.flatMap(subjectsOf),

  check({ graph }, data) {
    const { verdict, measure } = judge(tailProbe(data.edges(graph).by('head', 'relation', 'tail')));
    if (measure.relations === 1)
      return { inconclusive: 'Too few relations to tell: the triples that share a tail all have the same one.' };
    const evidence = evidenceOf(measure);
    if (verdict === 'unclear') return tooLittleData(measure, evidence, 'no two triples tried share a tail');
    if (verdict === 'fits')
      return { examined: 1, found: data.tally(), message: `Relations fit their tails. ${evidence}` };
    const found = tallyWhole(data, [graph]);
    found.show({ path: pathOf(graph) }, "A triple's tail says next to nothing about its relation.");
    const message = `The tails seem out of step with the relations. ${evidence} A sound graph shows a wider gap.`;
    return { examined: 1, found, message };
  },
});
