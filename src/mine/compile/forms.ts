import { caseHash, FormTrait, WordClass } from '../../model/traits.ts';
import { termKey } from '../../text/key.ts';
import { plural, type English } from './english.ts';
import { spellingsOf, type Entry } from './glossary.ts';
import type { WordNet } from './wordnet.ts';

/** One spelling of one sense. */
export interface Form {
  entry: Entry;
  traits: number;
  caseHash: number;
}

/** Every spelling of the glossary, written or derived, by key. */
export function buildForms(entries: Entry[], english: English, wordnet: WordNet): Map<string, Form[]> {
  const forms = new Map<string, Form[]>();
  const add = (entry: Entry, spelling: string, traits: number): void => {
    const key = termKey(spelling);
    if (key) forms.set(key, [...(forms.get(key) ?? []), { entry, traits, caseHash: caseHash(spelling) }]);
  };
  const written = entries.flatMap((entry) =>
    spellingsOf(entry).map((spelling) => ({
      entry,
      spelling,
      traits: traitsOf(entry, spelling, english),
    })),
  );
  for (const { entry, spelling, traits } of written) add(entry, spelling, traits);
  // Derived spellings come second, and only where they are neither another term nor another word.
  const taken = new Set(forms.keys());
  for (const { entry, spelling, traits } of written) {
    const keys = new Set<string>();
    for (const variant of variantsOf(spelling)) {
      const key = termKey(variant);
      const isOtherWord = english.classes.has(key) && !wordnet.senses.has(spelling.toLowerCase());
      if (taken.has(key) || keys.has(key) || isOtherWord) continue;
      keys.add(key);
      add(entry, variant, traits);
    }
  }
  return forms;
}

/** What the term key does not fold: irregular plurals, "wifi" for "Wi-Fi", and "gpus" as people type it. */
function variantsOf(spelling: string): string[] {
  const lower = spelling.toLowerCase();
  const variants = [spelling.replace(/(?<=[a-z])-(?=\w)/gi, '')];
  if (spelling !== lower) variants.push(spelling.toUpperCase());
  if (spelling === lower) variants.push(spelling.replace(/[a-z]+$/, plural));
  if (spelling.length > 2) variants.push(lower, ...(lower.endsWith('s') ? [] : [`${lower}s`]));
  return variants.filter((variant) => /^[\w.]/.test(variant));
}

/** A word, a name or a short acronym. */
function mayMeanMore(spelling: string, { classes }: English): boolean {
  const key = termKey(spelling);
  const ordinary = WordClass.Dictionary | WordClass.Stop | WordClass.Person | WordClass.Place;
  return ((classes.get(key) ?? 0) & ordinary) !== 0 || /^[A-Z]{2,4}$/.test(spelling) || key.length <= 2;
}

function traitsOf(entry: Entry, spelling: string, english: English): number {
  const key = termKey(spelling);
  const lower = spelling.toLowerCase();
  const classes = english.classes.get(key) ?? 0;
  const hasCapital = spelling !== lower;
  const isWord = (classes & (WordClass.Dictionary | WordClass.Stop)) !== 0;
  const isName = (classes & (WordClass.Person | WordClass.Place)) !== 0;
  const isHeadword = spelling === entry.term;
  const isPhrase = key.includes(' ');
  // "Nginx" can only be NGINX, whatever the entry's rule; "rag" is never RAG.
  const caseTells =
    isWord || key.length <= 3 || (entry.caseRule === 'exact' && (isName || isPhrase || key.length <= 4));
  const isDoubtful = mayMeanMore(spelling, english);
  // The `everyday` cell is about the spellings that are ordinary words; if none seems to be, it is about the term.
  const isEveryday =
    entry.everyday !== '' &&
    (isDoubtful || (isHeadword && !spellingsOf(entry).some((other) => mayMeanMore(other, english))));
  return (
    (hasCapital && caseTells && spelling !== entry.expansion ? FormTrait.Exact : 0) |
    (/s$/.test(spelling) && !key.endsWith('s') && !isPhrase ? FormTrait.KeepsS : 0) |
    (entry.kind === 'unit' && (key.length === 1 || (key.length === 2 && isWord))
      ? FormTrait.NeedsNumber
      : 0) |
    (hasCapital || !isWord ? 0 : FormTrait.LowerCase) |
    (isEveryday ? FormTrait.Everyday : 0) |
    (isDoubtful ? FormTrait.Doubtful : 0) |
    (isHeadword ? FormTrait.Headword : 0)
  );
}
