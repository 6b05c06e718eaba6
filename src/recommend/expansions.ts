import type { Context } from '../model/context.ts';
import { Shape } from '../model/lexicon.ts';
import { sensesSpelled, type Match } from '../model/match.ts';
import type { Model } from '../model/model.ts';
import type { Passage, Span } from '../model/passage.ts';
import type { SenseChoice } from '../model/sense.ts';
import { FormTrait } from '../model/traits.ts';
import type { Acronym } from '../text/acronyms.ts';
import { termKey } from '../text/key.ts';
import { NO_SENSE } from './candidate.ts';

/** What the article says its acronyms stand for, by the acronym's key. */
export type Expansions = Map<string, string>;

export function expansionsOf(acronyms: Acronym[], earlier: [string, string][]): Expansions {
  const own = acronyms.map(({ short, long }) => [termKey(short), long.replace(/\s+/g, ' ')] as const);
  return new Map([...earlier, ...own.reverse()]);
}

/** "IT" may be spelled out, but that says nothing of "it". */
export function expansionOf(
  expansions: Expansions,
  { words }: Passage,
  { first }: Span,
  key: string,
): string | null {
  return (words[first].shape !== Shape.Lower && expansions.get(key)) || null;
}

/** The article's own meaning of an acronym beats the glossary's. Null where the article does not settle it. */
export function senseOfAcronym(
  { model, passage }: Context,
  expansions: Expansions,
  match: Match,
): SenseChoice | null {
  const long =
    match.first === match.last && expansionOf(expansions, passage, match, passage.words[match.first].key);
  return long ? senseOfLongForm(model, match, long) : null;
}

function senseOfLongForm(model: Model, match: Match, long: string): SenseChoice | null {
  const { formSense, formTraits } = model.tables;
  const spelledSenses = sensesSpelled(model, termKey(long));
  const senses = match.forms.map((form) => formSense[form]);
  const sense =
    senses.find((sense) => spelledSenses.includes(sense)) ??
    senses.find((sense) => agrees(model, sense, long)) ??
    spelledSenses[0];
  if (sense !== undefined) return { ...NO_SENSE, sense };
  // The glossary gives no long form for a name such as BERT, so there is none to disagree with.
  const isBareName = (form: number): boolean =>
    (formTraits[form] & (FormTrait.Headword | FormTrait.Doubtful)) === FormTrait.Headword &&
    !model.glossary.text(formSense[form]).expansion;
  return match.forms.some(isBareName) ? null : NO_SENSE;
}

/** Whether most words of `long` are those of the sense's own long form, endings aside. */
function agrees({ glossary }: Model, sense: number, long: string): boolean {
  const stems = (text: string): string[] => termKey(text).match(/\b\w{3,4}/g) ?? [];
  const { term, expansion } = glossary.text(sense);
  const own = stems(expansion ?? term);
  const given = stems(long);
  return given.filter((stem) => own.includes(stem)).length > 0.6 * Math.max(given.length, own.length);
}
