import nlp from 'compromise/two';

const NEVER = ['Adverb', 'Pronoun', 'QuestionWord', 'Modal', 'Copula', 'Auxiliary', 'Negative'];

/**
 * Whether a phrase can be read as a noun phrase. It is tagged after "the", which makes a noun of any
 * word that can be one: "star wars" and "pull requests" pass, and "Google launches" does not.
 */
export function isNounPhrase(phrase: string): boolean {
  // Capitals in a title say nothing, and would make names of its verbs.
  const text = phrase
    .replace(/\b[A-Z][a-z]+\b/g, (word) => word.toLowerCase())
    .replace(/\b[A-Z]{2,}\b/g, 'ABC');
  const tags = nlp(`the ${text}`)
    .docs.flat()
    .slice(1)
    .map((term) => term.tags ?? new Set<string>());
  const head = tags.at(-1);
  if (!head || tags.every((word) => word.has('Value') || word.has('Month') || word.has('Year'))) return false;
  const isModifier = (word: Set<string>): boolean =>
    !NEVER.some((tag) => word.has(tag)) && (!word.has('Verb') || word.has('Gerund') || word.has('PastTense'));
  return tags.every(isModifier) && (head.has('Noun') || head.has('Value') || head.has('Gerund'));
}
