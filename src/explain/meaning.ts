import { Context } from '../model/context.ts';
import { findMatches, sensesSpelled } from '../model/match.ts';
import type { Model } from '../model/model.ts';
import { readPassage } from '../model/passage.ts';
import { chooseSense } from '../model/sense.ts';
import { topicOf } from '../model/topic.ts';
import { termKey, withoutPossessive } from '../text/key.ts';
import { tokenize, tokenText } from '../text/tokenize.ts';

/** A piece of a definition. One with a sense is a term that the reader can click. */
interface Segment {
  text: string;
  sense: string | null;
}

export interface Meaning {
  sense: string;
  term: string;
  expansion: string | null;
  domain: string;
  definition: Segment[];
  /** Mentions in the global log by month, when the term is trending. */
  trend: { month: string; count: number }[];
}

/** A link inside a definition has to be surer than a mark: there is no page to judge it by. */
const MIN_LINK_CONFIDENCE = 0.85;

/** Null for a name that this model lacks. */
export function meaningOf(model: Model, name: string | null): Meaning | null {
  const { glossary } = model;
  const sense = name === null ? -1 : glossary.find(name);
  if (name === null || sense < 0) return null;
  const { term, expansion, definition } = glossary.text(sense);
  return {
    sense: name,
    term,
    expansion,
    domain: model.domains[glossary.mainDomain(sense)],
    definition: linkTerms(model, sense, definition),
    trend: glossary.trend(sense).map((count, index) => ({ month: model.months[index], count })),
  };
}

/** Every sense that `key` spells, but for those named in `shown`. */
export function otherMeanings(model: Model, key: string, shown: (string | null)[]): Meaning[] {
  const names = new Set(sensesSpelled(model, key).map((sense) => model.glossary.name(sense)));
  return [...names].flatMap((name) => (shown.includes(name) ? [] : (meaningOf(model, name) ?? [])));
}

function linkTerms(model: Model, own: number, definition: string): Segment[] {
  const { glossary } = model;
  const passage = readPassage(model, tokenize(definition));
  const name = readPassage(model, tokenize(glossary.text(own).term));
  const context = new Context(model, passage, topicOf(model, name, 0, name.words.length));
  const ownDomains = glossary.domains(own);
  const favourOwnDomains = (sense: number): number => Number(ownDomains.includes(glossary.mainDomain(sense)));
  const linked = new Set([own]);
  const segments: Segment[] = [];
  let done = 0;
  for (const match of findMatches(model, passage, 'prose')) {
    const { sense, runnerUp, confidence } = chooseSense(context, match, favourOwnDomains);
    const text = withoutPossessive(tokenText(passage, match.first, match.last));
    const isOwnName = termKey(text) === termKey(name.text);
    if (
      confidence < MIN_LINK_CONFIDENCE ||
      runnerUp >= 0 ||
      isOwnName ||
      linked.has(sense) ||
      glossary.difficulty(sense) < 2
    )
      continue;
    linked.add(sense);
    const start = passage.starts[match.first];
    segments.push(
      { text: definition.slice(done, start), sense: null },
      { text, sense: glossary.name(sense) },
    );
    done = start + text.length;
  }
  return [...segments, { text: definition.slice(done), sense: null }];
}
