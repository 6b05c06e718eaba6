import { packTables } from '../../model/format.ts';
import { inHashOrder, textRows } from './columns.ts';
import { buildForms } from './forms.ts';
import { lexiconTables, type Parts } from './lexicon-tables.ts';
import { NounTreeBuilder } from './noun-tree.ts';
import { senseTables } from './sense-tables.ts';
import type { Sources } from './sources.ts';
import { buildTopics } from './topics.ts';

/** The bytes of the model file. The same sources give the same bytes. */
export function compileModel(sources: Sources): ArrayBuffer {
  const { entries, domains, kinds, weights, senseWeights, mined, english, wordnet } = sources;
  const [senses, senseHashes] = inHashOrder(entries, ({ name }) => name);
  const parts: Parts = {
    forms: buildForms(entries, english, wordnet),
    senseRows: new Map(senses.map((entry, row) => [entry, row])),
    topics: buildTopics(sources),
    tree: new NounTreeBuilder(),
  };
  const usableClues = [...mined.clues].filter(([, { domain }]) => domains.includes(domain));
  const [clues, clueHashes] = inHashOrder(usableClues, ([key]) => key);
  const [labelEnds, labels] = textRows(
    [
      [mined.lastDay],
      domains,
      [...kinds.keys()],
      [...weights.keys()],
      [...senseWeights.keys()],
      mined.months,
    ].map((list) => list.join('\t')),
  );
  return packTables({
    ...lexiconTables(sources, parts),
    ...senseTables(sources, parts),
    ...parts.tree.tables(),
    senseHashes,
    topics: parts.topics.cells,
    topicWeight: parts.topics.weights,
    clueHashes,
    clueDomain: clues.map(([, { domain }]) => domains.indexOf(domain)),
    clueWeight: clues.map(([, { weight }]) => Math.round(255 * weight)),
    weights: [...weights.values()],
    senseWeights: [...senseWeights.values()],
    labelEnds,
    labels,
  });
}
