import { FormTrait } from '../../model/traits.ts';
import { termKey } from '../../text/key.ts';
import { contentWords, type English } from './english.ts';
import type { Form } from './forms.ts';
import { isComputing, type Synset, type WordNet } from './wordnet.ts';

const MAX_SENSES = 6;
const MAX_CHILDREN = 8;

/**
 * The words that speak for an everyday meaning of `key`: the glossary's own list, then Adapted Lesk's extended
 * glosses, which add those of each WordNet sense's parent and children.
 */
export function rivalWords(key: string, forms: Form[], english: English, wordnet: WordNet): string[] {
  if (!forms.some(({ traits }) => traits & (FormTrait.Everyday | FormTrait.Doubtful))) return [];
  const senses = (wordnet.senses.get(key) ?? wordnet.senses.get(english.lemmas.get(key) ?? '') ?? [])
    .filter(({ synset }) => !isComputing(synset))
    .sort((a, b) => b.tagged - a.tagged || a.number - b.number)
    .slice(0, MAX_SENSES);
  const texts = [
    ...forms.map(({ entry }) => entry.everyday),
    ...senses.map(({ synset }) => extendedGloss(synset)),
  ];
  return contentWords(english, texts.join('. '));
}

function extendedGloss({ lemmas, gloss, parent, children }: Synset): string {
  const related = [...(parent ? [parent] : []), ...children.slice(0, MAX_CHILDREN)];
  return [...lemmas, gloss, ...related.map((synset) => synset.lemmas[0])].join('. ');
}

/** The keys of WordNet's phrases around a word that is also a term: "bus driver", "cloud cover". */
export function everydayPhrases(forms: Map<string, Form[]>, english: English, wordnet: WordNet): string[] {
  const isAmbiguous = (word: string): boolean =>
    forms.get(word)?.some(({ traits }) => traits & FormTrait.Everyday) ?? false;
  return [...wordnet.senses].flatMap(([lemma, senses]) => {
    if (!/[ -]/.test(lemma) || senses.some(({ synset }) => isComputing(synset) || synset.part === 'verb'))
      return [];
    const key = termKey(lemma);
    const words = key.split(' ');
    const isFamiliar = words.every((word) => english.ranks.has(word));
    return isFamiliar && !forms.has(key) && words.some(isAmbiguous) ? key : [];
  });
}
