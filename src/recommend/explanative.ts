import { Context } from '../model/context.ts';
import type { Model } from '../model/model.ts';
import { readPassage, type Passage, type Span } from '../model/passage.ts';
import { wuPalmer } from '../model/taxonomy.ts';
import { domainSupport, techness } from '../model/topic.ts';
import { WordClass } from '../model/traits.ts';
import { definitionAt } from '../text/definitions.ts';
import { Gap } from '../text/gaps.ts';
import { tokenize } from '../text/tokenize.ts';
import type { Candidate } from './candidate.ts';

/** Tokens on each side of a term in which its neighbours stand. */
const WINDOW = 5;
/** A text that explains a term does so within its first few uses. */
const MAX_USES = 6;
const MIN_QUOTE_TECHNESS = 0.2;

/** For each token, the noun-tree node of the entity that ends there, or 0. */
export function entityNodes({ tables }: Model, { words }: Passage, listed: Candidate[]): Uint16Array {
  const nodes = new Uint16Array(words.length);
  for (let at = 0; at < words.length; at++) {
    if (!(words[at].classes & (WordClass.Stop | WordClass.MostlyVerb))) nodes[at] = words[at].nounNode;
  }
  for (const { uses, sense } of listed) {
    for (const { first, last } of uses) {
      for (let at = first; at < last; at++) nodes[at] = 0;
      nodes[last] = tables.senseNode[sense];
    }
  }
  return nodes;
}

/**
 * PLEDS's explanative score at the term's best use: the mean of 1/dist to the entities around it.
 * Distance is the inverse of Wu-Palmer similarity, so it is never 0 and the score never passes 1.
 */
export function explanativeScore(
  { tables }: Model,
  { gaps }: Passage,
  nodes: Uint16Array,
  uses: Span[],
): number {
  let best = 0;
  for (let use = 0; use < uses.length && use < MAX_USES; use++) {
    const { first, last } = uses[use];
    const own = nodes[last];
    if (own === 0) continue;
    let from = first;
    let to = last;
    while (first - from < WINDOW && gaps[from] < Gap.Sentence) from--;
    while (to - last < WINDOW && gaps[to + 1] < Gap.Sentence) to++;
    let sum = 0;
    let count = 0;
    for (let at = from; at <= to; at++) {
      if (nodes[at] === 0 || nodes[at] === own || (at >= first && at <= last)) continue;
      sum += wuPalmer(tables, own, nodes[at]);
      count++;
    }
    if (count > 0) best = Math.max(best, sum / count);
  }
  return best;
}

/** The first thing that the text says the term is. */
export function definitionOf(
  model: Model,
  { text, starts, ends }: Passage,
  { uses, sense }: Candidate,
): string | null {
  for (let use = 0; use < uses.length && use < MAX_USES; use++) {
    const definition = definitionAt(text, starts[uses[use].first], ends[uses[use].last]);
    if (definition && (sense < 0 || couldDefine(model, sense, definition))) return definition;
  }
  return null;
}

/** "A co-worker, a friend from school" has the grammar of a definition, but nothing in common with the sense. */
function couldDefine(model: Model, sense: number, quote: string): boolean {
  const { cueEnds, cueWords, glossEnds, glossWords } = model.tables;
  const context = new Context(model, readPassage(model, tokenize(quote)));
  const shared =
    context.overlap(cueEnds, cueWords, sense).far + context.overlap(glossEnds, glossWords, sense).far;
  const { topic } = context;
  return (
    shared > 0 ||
    (techness(topic) > MIN_QUOTE_TECHNESS && domainSupport(topic, model.glossary.domains(sense)) > 0)
  );
}
