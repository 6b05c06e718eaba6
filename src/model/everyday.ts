import { Gap } from '../text/gaps.ts';
import type { Context } from './context.ts';
import { Shape } from './lexicon.ts';
import type { Match } from './match.ts';
import type { Passage } from './passage.ts';
import type { Support } from './support.ts';
import { techness, wordTechness, type Topic } from './topic.ts';
import { FormTrait, WordClass } from './traits.ts';
import { isVerbUse } from './verb-use.ts';

/** The log odds of the technical sense over the everyday ones: a logistic model of the evidence. */
export function technicalOdds(context: Context, near: Topic, match: Match, support: Support): number {
  const evidence = evidenceOf(context, near, match, support);
  const { senseWeights } = context.model;
  let odds = 0;
  for (const name in evidence) odds += (senseWeights[name] ?? 0) * evidence[name];
  return odds;
}

export function evidenceOf(
  context: Context,
  near: Topic,
  match: Match,
  support: Support,
): Record<string, number> {
  const { model, passage } = context;
  const { tables } = model;
  const { first, last } = match;
  const word = passage.words[first];
  const traits = match.forms.reduce((all, form) => all | tables.formTraits[form], 0);
  const rival = context.overlap(tables.rivalEnds, tables.rivalWords, tables.spellingRow[match.entry]);
  const isSingle = first === last;
  const isCapitalised = word.shape === Shape.Capitalised;
  const isMidSentence = passage.gaps[first] < Gap.Sentence;
  const isWrittenLower = (tables.formTraits[support.form] & FormTrait.LowerCase) !== 0;
  const isAcronym = word.shape === Shape.Acronym || word.shape === Shape.Mixed;
  return {
    bias: 1,
    everyday: traits & FormTrait.Everyday ? 1 : 0,
    acronym: Number(isAcronym),
    phrase: Number(!isSingle),
    commonness: isSingle && !isAcronym ? word.commonness : 0,
    ownTechness: isSingle ? wordTechness(model, word) : 0,
    nearTechness: techness(near),
    farTechness: techness(context.topic),
    nearOverlap: Math.min(3, support.nearOverlap),
    farOverlap: Math.min(5, support.farOverlap),
    nearRival: Math.min(3, rival.near),
    farRival: Math.min(5, rival.far),
    nearFit: support.nearFit,
    farFit: support.farFit,
    verb: Number(isSingle && isVerbUse(passage, first)),
    everydayPhrase: Number(match.inEverydayPhrase),
    partOfName: Number(
      isCapitalised && (isNameBeside(passage, first, first - 1) || isNameBeside(passage, last + 1, last + 1)),
    ),
    strayCapital: Number(isCapitalised && isMidSentence && isWrittenLower),
    tellingCapital: Number(
      isCapitalised && isMidSentence && !isWrittenLower && (word.classes & WordClass.Dictionary) !== 0,
    ),
  };
}

/** "Taylor Swift" and "Ruby Tuesday", but not "Apple Swift" or "Rust Foundation". */
function isNameBeside({ words, gaps }: Passage, gap: number, neighbour: number): boolean {
  if (gaps[gap] !== Gap.Space || words[neighbour].shape !== Shape.Capitalised) return false;
  const { classes } = words[neighbour];
  return (
    (classes & (WordClass.Person | WordClass.Place)) !== 0 &&
    !(classes & (WordClass.Dictionary | WordClass.Stop))
  );
}
