import { Gap } from '../text/gaps.ts';
import type { Context, Surroundings } from './context.ts';
import { Shape } from './lexicon.ts';
import type { Match } from './match.ts';
import type { Model } from './model.ts';
import type { Passage } from './passage.ts';
import type { Support } from './support.ts';
import { domainSupport, techness } from './topic.ts';
import { FormTrait, WordClass } from './traits.ts';
import { isVerbUse } from './verb-use.ts';

export const mayBeEveryday = ({ tables }: Model, { forms }: Match): boolean =>
  forms.some((form) => tables.formTraits[form] & (FormTrait.Everyday | FormTrait.Doubtful));

/** The log odds of the technical sense over the everyday ones: a logistic model of the evidence. */
export function technicalOdds(
  context: Context,
  around: Surroundings,
  match: Match,
  support: Support,
): number {
  const evidence = evidenceOf(context, around, match, support);
  const { senseWeights } = context.model;
  let odds = 0;
  for (const name in evidence) odds += (senseWeights[name] ?? 0) * evidence[name];
  return odds;
}

export function evidenceOf(
  context: Context,
  around: Surroundings,
  match: Match,
  support: Support,
): Record<string, number> {
  const { model, passage } = context;
  const { tables } = model;
  const { first, last } = match;
  const word = passage.words[first];
  const traits = match.forms.reduce((all, form) => all | tables.formTraits[form], 0);
  const rival = context.overlap(tables.rivalEnds, tables.rivalWords, tables.spellingRow[match.entry]);
  const { near, whole } = around;
  const domains = model.glossary.domains(support.sense);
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
    versioned: Number(passage.words[last].hasDigit),
    commonness: isSingle && !isAcronym ? word.commonness : 0,
    ownTechness: isSingle ? word.techness : 0,
    techness: mixed(techness(near), techness(whole)),
    nearOverlap: Math.log1p(support.nearOverlap),
    farOverlap: Math.min(5, support.farOverlap),
    nearRival: Math.log1p(rival.near),
    farRival: Math.min(5, rival.far),
    domainFit: mixed(support.nearFit, support.farFit),
    domainSupport: mixed(domainSupport(near, domains), domainSupport(whole, domains)),
    verb: Number(isSingle && isVerbUse(passage, first)),
    everydayPhrase: Number(match.inEverydayPhrase),
    partOfName: Number(
      isCapitalised && (isNameBeside(passage, first, first - 1) || isNameBeside(passage, last + 1, last + 1)),
    ),
    inTitle: Number(
      isCapitalised &&
        isWrittenLower &&
        (isCapitalBeside(passage, first, first - 1) || isCapitalBeside(passage, last + 1, last + 1)),
    ),
    tellingCapital: Number(
      isCapitalised && isMidSentence && !isWrittenLower && (word.classes & WordClass.Dictionary) !== 0,
    ),
  };
}

/** The sentence and the section have equal say. */
const mixed = (near: number, far: number): number => (near + far) / 2;

function isCapitalBeside({ words, gaps }: Passage, gap: number, neighbour: number): boolean {
  return (
    gaps[gap] === Gap.Space &&
    words[neighbour].shape === Shape.Capitalised &&
    !(words[neighbour].classes & WordClass.Stop)
  );
}

/** "Taylor Swift", but not "Apple Swift" or "Rust Foundation". */
function isNameBeside(passage: Passage, gap: number, neighbour: number): boolean {
  if (!isCapitalBeside(passage, gap, neighbour)) return false;
  const { classes } = passage.words[neighbour];
  return (classes & (WordClass.Person | WordClass.Place)) !== 0 && !(classes & WordClass.Dictionary);
}
