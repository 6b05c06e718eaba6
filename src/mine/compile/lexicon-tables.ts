import type { LexiconTables } from '../../model/format.ts';
import { bucketOf, BUCKETS } from '../../model/hash.ts';
import { followerBit, WordClass } from '../../model/traits.ts';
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
  const phrases = everydayPhrases(forms, english, wordnet);
  const steps = [...forms.keys(), ...phrases].flatMap(stepsOf);
  const classes = keyClasses(sources, forms, topics, phrases, steps);
  const [keys, keyHashes] = inHashOrder(classes.keys(), (key) => key);
  const buckets = Array.from({ length: BUCKETS }, () => ({ length: 0 }));
  for (const hash of keyHashes) buckets[bucketOf(hash)].length++;
  const rows = new Map(keys.map((key, row) => [key, row]));
  const followers = new Uint16Array(keys.length);
  for (const [start, next] of steps) followers[rows.get(start)!] |= followerBit(rows.get(next)!);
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
    bucketEnds: rowEnds(buckets),
    keyHashes,
    classes: keys.map((key) => classes.get(key)!),
    followers,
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

/** The start of a phrase's key, and the key of a token that may come next. */
type Step = [start: string, next: string];

function stepsOf(key: string): Step[] {
  const words = key.split(' ');
  return words.slice(1).flatMap((word, index): Step[] => {
    const start = words.slice(0, index + 1).join(' ');
    // One token can hold two words of a key: "Wi-Fi", "GPT-4".
    const pair = words.slice(index + 1, index + 3).join(' ');
    return /^\S+ (?:\d|..?$)/.test(pair)
      ? [
          [start, word],
          [start, pair],
        ]
      : [[start, word]];
  });
}

/** Every key of the lexicon, with its `WordClass` bits. */
function keyClasses(
  { english, mined }: Sources,
  forms: Map<string, Form[]>,
  topics: Topics,
  phrases: string[],
  steps: Step[],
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
  add(phrases, WordClass.EverydayPhrase);
  add(forms.keys(), WordClass.Spelling);
  add(
    steps.map(([start]) => start),
    0,
  );
  add(
    steps.map(([, next]) => next),
    WordClass.Continues,
  );
  return classes;
}
