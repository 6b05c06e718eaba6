import type { LexiconTables } from '../../model/format.ts';
import { WordClass } from '../../model/traits.ts';
import { inHashOrder, logByte, rowEnds } from './columns.ts';
import { commonness } from './english.ts';
import type { Form } from './forms.ts';
import type { Entry } from './glossary.ts';
import type { NounTreeBuilder } from './noun-tree.ts';
import { everydayPhrases, rivalWords } from './rivals.ts';
import type { Sources } from './sources.ts';
import { topicRowsOf, type Topics } from './topics.ts';
import { nounSense } from './wordnet.ts';

/** What the lexicon's tables and the senses' tables both refer to. */
export interface Parts {
  forms: Map<string, Form[]>;
  senseRows: Map<Entry, number>;
  topics: Topics;
  tree: NounTreeBuilder;
}

export function lexiconTables(sources: Sources, { forms, senseRows, topics, tree }: Parts): LexiconTables {
  const { english, wordnet, mined, domains } = sources;
  const classes = keyClasses(sources, forms, topics);
  const [keys, keyHashes] = inHashOrder(classes.keys(), (key) => key);
  // Row 0 stands for a key that spells no term.
  const spellings: [string, Form[]][] = [['', []], ...forms];
  const spellingRows = new Map(spellings.map(([key], row) => [key, row]));
  const allForms = spellings.flatMap(([, list]) => list);
  const rivals = spellings.map(([key, list]) => topicRowsOf(topics, rivalWords(key, list, english, wordnet)));
  const nounNode = (key: string): number => {
    const synset =
      english.ranks.has(key) && classes.get(key)! & WordClass.Noun ? nounSense(wordnet, key, 1) : null;
    return synset ? tree.synsetNode(synset) : 0;
  };
  return {
    keyHashes,
    classes: keys.map((key) => classes.get(key)!),
    roles: keys.map((key) => english.roles.get(key) ?? 0),
    commonness: keys.map((key) => Math.round(255 * commonness(english.ranks.get(key)))),
    logCount: keys.map((key) => logByte(mined.counts.get(key))),
    logRecent: keys.map((key) => logByte(mined.recent.get(key))),
    minedDomain: keys.map((key) => domains.indexOf(mined.entityDomains.get(key) ?? '') + 1),
    nounNode: keys.map(nounNode),
    topicRow: keys.map((key) => topics.rows.get(english.lemmas.get(key) ?? key) ?? 0),
    spellingRow: keys.map((key) => spellingRows.get(key) ?? 0),
    formEnds: rowEnds(spellings.map(([, list]) => list)),
    formSense: allForms.map(({ entry }) => senseRows.get(entry)!),
    formTraits: allForms.map(({ traits }) => traits),
    formCaseHash: allForms.map(({ caseHash }) => caseHash),
    rivalEnds: rowEnds(rivals),
    rivalWords: rivals.flat(),
  };
}

/** Every key of the lexicon, with its `WordClass` bits. */
function keyClasses(
  { english, wordnet, mined }: Sources,
  forms: Map<string, Form[]>,
  topics: Topics,
): Map<string, number> {
  const classes = new Map<string, number>();
  const add = (keys: Iterable<string>, bits: number): void => {
    for (const key of keys) classes.set(key, (classes.get(key) ?? english.classes.get(key) ?? 0) | bits);
  };
  const isWorthARow = ([key, bits]: [string, number]): boolean =>
    bits & WordClass.Stop || english.lemmas.has(key) || english.ranks.has(key)
      ? true
      : !(bits & WordClass.Noun);
  add(
    [...english.classes].filter(isWorthARow).map(([key]) => key),
    0,
  );
  add([...english.ranks.keys(), ...topics.rows.keys()], 0);
  add([...mined.counts.keys(), ...mined.entityDomains.keys()], WordClass.Mined);
  const phrases = everydayPhrases(forms, english, wordnet);
  add(phrases, WordClass.EverydayPhrase);
  add(forms.keys(), WordClass.Spelling);
  for (const key of [...forms.keys(), ...phrases]) {
    const words = key.split(' ');
    for (let count = 1; count < words.length; count++) {
      add([words.slice(0, count).join(' ')], WordClass.Prefix);
      // One token can hold two words of a key: "Wi-Fi", "GPT-4".
      add([words[count], words.slice(count, count + 2).join(' ')], WordClass.Continues);
    }
  }
  return classes;
}
