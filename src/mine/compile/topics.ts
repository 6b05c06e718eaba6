import { TOPIC_SCALE } from '../../model/traits.ts';
import { commonness, contentWords } from './english.ts';
import { spellingsOf } from './glossary.ts';
import type { Sources } from './sources.ts';
import { isComputing } from './wordnet.ts';

export interface Topics {
  /** By lemma. Row 0 stands for no word. */
  rows: Map<string, number>;
  cells: number[];
  /** How much it says that two texts share the word, as a byte: less for a common word. */
  weights: number[];
}

/** Words outside the glossary get a row only if they are this common. */
const MAX_RANK = 25_000;
/** How many made-up sightings, spread evenly over the domains, temper a word's real ones. */
const DOMAIN_SMOOTHING = 6;
/** A frequency too low to tell from chance in texts of this size. */
const FREQUENCY_FLOOR = 4e-6;

class Counts extends Map<string, number> {
  total = 0;

  add(words: string[], weight: number): void {
    for (const word of words) this.set(word, (this.get(word) ?? 0) + weight);
    this.total += weight * words.length;
  }

  share(word: string): number {
    return (this.get(word) ?? 0) / Math.max(1, this.total);
  }
}

/**
 * Naive Bayes evidence for each word. The glossary and the global log stand for technical writing; WordNet's
 * glosses, everyday word frequency and the glossary's everyday cues stand for the rest.
 */
export function buildTopics({ entries, domains, english, wordnet, mined }: Sources): Topics {
  const words = (text: string): string[] => contentWords(english, text);
  const byDomain = domains.map(() => new Counts());
  const [cues, definitions, log, glosses, popular, spoken, everyday] = Array.from(
    { length: 7 },
    () => new Counts(),
  );
  for (const entry of entries) {
    const sharp = words(`${spellingsOf(entry).join('. ')}. ${entry.cues}`);
    const plain = words(entry.definition);
    cues.add(sharp, 1);
    definitions.add(plain, 1);
    everyday.add(words(entry.everyday), 1);
    entry.domains.forEach((domain, order) => {
      const counts = byDomain[domains.indexOf(domain)];
      counts.add(sharp, order === 0 ? 1 : 0.4);
      counts.add(plain, order === 0 ? 0.5 : 0.2);
    });
  }
  for (const synset of wordnet.synsets) if (!isComputing(synset)) glosses.add(words(synset.gloss), 1);
  for (const [key, rank] of english.ranks) popular.add(words(key), 1 / (rank + 30));
  for (const [key, count] of english.spoken) spoken.add(words(key), count);
  for (const [key, count] of mined.counts) if (!key.includes(' ')) log.add(words(key), count);

  const common = [...popular.keys()].filter((word) => (english.ranks.get(word) ?? Infinity) <= MAX_RANK);
  const vocabulary = new Set([...cues.keys(), ...definitions.keys(), ...everyday.keys(), ...common]);
  const rows = new Map<string, number>();
  const cells = new Array<number>(domains.length + 1).fill(0);
  for (const word of vocabulary) {
    rows.set(word, rows.size + 1);
    const technical = 0.4 * cues.share(word) + 0.25 * definitions.share(word) + 0.35 * log.share(word);
    const other =
      0.35 * glosses.share(word) +
      0.3 * popular.share(word) +
      0.2 * spoken.share(word) +
      0.15 * everyday.share(word);
    const techness = Math.log((technical + FREQUENCY_FLOOR) / (other + FREQUENCY_FLOOR));
    for (const ratio of [...domainRatios(byDomain, word), techness]) {
      cells.push(Math.round(TOPIC_SCALE * Math.max(-3, Math.min(3, ratio))) || 0);
    }
  }
  const weightOf = (word: string): number => Math.min(1, 1.35 - 1.8 * commonness(english.ranks.get(word)));
  return {
    rows,
    cells,
    weights: [0, ...[...vocabulary].map((word) => Math.round(255 * Math.max(0.2, weightOf(word))))],
  };
}

function domainRatios(byDomain: Counts[], word: string): number[] {
  const sightings = byDomain.reduce((sum, counts) => sum + (counts.get(word) ?? 0), 0);
  const meanShare = byDomain.reduce((sum, counts) => sum + counts.share(word), 0) / byDomain.length;
  // Even a word that was seen in one domain only does not rule out the others.
  const trust = (0.85 * sightings) / (sightings + DOMAIN_SMOOTHING);
  return byDomain.map((counts) =>
    trust ? Math.log(1 - trust + (trust * counts.share(word)) / meanShare) : 0,
  );
}

export function topicRowsOf({ rows }: Topics, words: string[]): number[] {
  return [...new Set(words.flatMap((word) => rows.get(word) ?? []))];
}
