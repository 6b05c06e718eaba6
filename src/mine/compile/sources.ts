import { join } from 'node:path';
import { glossaryFaults } from './checks.ts';
import { readEnglish, type English } from './english.ts';
import { glossaryDomains, readGlossary, type Entry } from './glossary.ts';
import { readMined, type Mined } from './mined.ts';
import { readTable } from './table.ts';
import { nounSense, readWordNet, type Synset, type WordNet } from './wordnet.ts';

/** All that a model is made from. */
export interface Sources {
  entries: Entry[];
  domains: string[];
  /** Each kind's place in WordNet. */
  kinds: Map<string, Synset>;
  weights: Map<string, number>;
  senseWeights: Map<string, number>;
  mined: Mined;
  english: English;
  wordnet: WordNet;
}

/** Reads the project's `data/` folder, and throws if the glossary breaks its rules. */
export function readSources(folder: string): Sources {
  const entries = readGlossary(join(folder, 'glossary'));
  const domains = glossaryDomains(join(folder, 'glossary'));
  const kindRows = readTable(join(folder, 'kinds.tsv'), ['kind', 'wordnet', 'sense']);
  const faults = glossaryFaults(
    entries,
    domains,
    kindRows.map(({ cells }) => cells.kind),
  );
  if (faults.length > 0) throw new Error(`The glossary has faults:\n${faults.join('\n')}`);

  const wordnet = readWordNet();
  const kinds = kindRows.map(({ cells, place }) => {
    const synset = nounSense(wordnet, cells.wordnet.replaceAll('_', ' '), Number(cells.sense));
    if (!synset)
      throw new Error(`${place}: WordNet has no sense ${cells.sense} of the noun "${cells.wordnet}".`);
    return [cells.kind, synset] as const;
  });
  const weights = (file: string): Map<string, number> =>
    new Map(
      readTable(join(folder, file), ['factor', 'weight']).map(({ cells }) => [
        cells.factor,
        Number(cells.weight),
      ]),
    );
  return {
    entries,
    domains,
    kinds: new Map(kinds),
    weights: weights('weights.tsv'),
    senseWeights: weights('sense-weights.tsv'),
    mined: readMined(join(folder, 'mined')),
    english: readEnglish(wordnet, join(folder, 'function-words.tsv')),
    wordnet,
  };
}
