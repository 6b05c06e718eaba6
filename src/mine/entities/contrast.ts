import { type ClueList, UNKNOWN } from './clues.ts';
import type { DomainTable } from './domain-table.ts';
import { type Features, Softmax } from './softmax.ts';

/** With fewer seeds than this in the log, a classifier would learn them by heart. */
const MIN_SEEDS = 500;
/** An entity's profile is made of about this many of its uses at most, spread over the log. */
const MOST_USES = 200;
/** The uses that an entity needs before half of what the classifier says is believed. */
const DOUBT = 3;

/**
 * What a classifier trained on the seeds says for each domain of an entity. DD judges each clue alone, so the
 * dozen words of every report of a flaw all vote for security, even for a web server. Weights that are
 * learned together count them once. `uses` holds each entity's number of uses.
 */
export async function contrastDomains(
  table: DomainTable,
  uses: Int32Array,
): Promise<(entity: number) => number[]> {
  const { found, seeds, domains, genre } = table;
  // A query has one context, not a dozen words, and its candidates are too many to keep a profile of each.
  if (!genre.contextsRepeat || found.size < MIN_SEEDS) return () => seeds.map(() => 0);
  const profiles = await gatherProfiles(table, uses);
  const holders = new Int32Array(genre.clues.size);
  for (const seed of found) for (const clue of new Set(profiles[seed])) holders[clue]++;

  /** TF-IDF, of length 1, over the clues that two seeds share. */
  const featuresOf = (entity: number): Features => {
    const counts = new Map<number, number>();
    for (const clue of profiles[entity]) if (holders[clue] > 1) counts.set(clue, (counts.get(clue) ?? 0) + 1);
    const values = [...counts].map(
      ([clue, count]) => (1 + Math.log(count)) * Math.log(1 + found.size / holders[clue]),
    );
    const length = Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0));
    return { ids: [...counts.keys()], values: values.map((value) => value / length) };
  };
  const examples = [...found].map((seed) => ({
    features: featuresOf(seed),
    classes: seeds.flatMap((own, domain) => (own.has(seed) ? [domain] : [])),
  }));
  const classifier = new Softmax(genre.clues.size, domains, examples);
  return (entity) =>
    classifier.logits(featuresOf(entity)).map((logit) => (logit * uses[entity]) / (uses[entity] + DOUBT));
}

/** By entity, the clues of its uses. */
async function gatherProfiles({ corpus, genre }: DomainTable, uses: Int32Array): Promise<number[][]> {
  const profiles = Array.from(uses, (): number[] => []);
  const seen = new Int32Array(uses.length);
  const add = (entity: number, { size, ids }: ClueList): void => {
    for (let at = 0; at < size; at++) if (ids[at] !== UNKNOWN) profiles[entity].push(ids[at]);
  };
  await corpus.scan((block, query) => {
    genre.mentions(
      block,
      query,
      () => true,
      (entity, clues) => {
        if (seen[entity]++ % Math.ceil(uses[entity] / MOST_USES) > 0) return;
        add(entity, clues);
        add(entity, genre.clues.ofClicks(block, query));
      },
    );
  });
  return profiles;
}
