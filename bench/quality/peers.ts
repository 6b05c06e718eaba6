import nlp from 'compromise';
import wikipediaPlugin from 'compromise-wikipedia';
import { toString } from 'nlcst-to-string';
import { words as popular } from 'popular-english-words';
import { retext } from 'retext';
import retextKeywords from 'retext-keywords';
import retextPos from 'retext-pos';

nlp.plugin(wikipediaPlugin);
const keywords = retext().use(retextPos).use(retextKeywords, { maximum: 100 });
const ranks = new Map(popular.getMostPopular(Infinity).map((word, rank) => [word, rank]));

const trimmed = (phrase: string): string => phrase.replace(/^(?:(?:an?|the) |\W)+|[^\w+#]+$/gi, '');
const rarity = (phrase: string): number =>
  Math.max(
    ...phrase
      .toLowerCase()
      .split(/\W+/)
      .map((word) => ranks.get(word) ?? ranks.size),
  );
const rarestFirst = (phrases: string[]): string[] =>
  [...new Set(phrases.map(trimmed))].filter(Boolean).sort((a, b) => rarity(b) - rarity(a));

/** Each lists a text's terms, best first. Those with no ranking of their own are ranked by rarity. */
export const PEERS: Record<string, (text: string) => string[]> = {
  compromise: (text) =>
    rarestFirst(nlp(text).match('#Adjective? (#Noun && !#Pronoun)+').out('array') as string[]),
  'compromise-wikipedia'(text) {
    const document = nlp(text) as unknown as { wikipedia(): { out(format: 'array'): string[] } };
    return rarestFirst(document.wikipedia().out('array'));
  },
  'retext-keywords'(text) {
    const { keyphrases = [] } = keywords.processSync(text).data;
    return keyphrases.map(({ matches }) => toString(matches[0].nodes));
  },
  'word rarity': (text) => rarestFirst(text.match(/[a-z]{3,}/gi) ?? []),
};
