import { Gap } from '../text/gaps.ts';
import type { Context, Surroundings } from './context.ts';
import { Evidence, EVIDENCE } from './evidence.ts';
import { Shape } from './lexicon.ts';
import { dot } from './logistic.ts';
import type { Match } from './match.ts';
import type { Model } from './model.ts';
import type { Passage } from './passage.ts';
import type { Support } from './support.ts';
import { domainSupport, techness } from './topic.ts';
import { FormTrait, WordClass } from './traits.ts';
import { isVerbUse } from './verb-use.ts';

function traitsOf({ tables }: Model, { forms }: Match): number {
  let traits = 0;
  for (let at = 0; at < forms.length; at++) traits |= tables.formTraits[forms[at]];
  return traits;
}

export const mayBeEveryday = (model: Model, match: Match): boolean =>
  (traitsOf(model, match) & (FormTrait.Everyday | FormTrait.Doubtful)) !== 0;

/** The log odds of the technical sense over the everyday ones: a logistic model of the evidence. */
export function technicalOdds(
  context: Context,
  around: Surroundings,
  match: Match,
  support: Support,
): number {
  return dot(context.model.senseWeights, evidenceOf(context, around, match, support));
}

const evidence = EVIDENCE.map(() => NaN);

/** In the order of `Evidence`, and good until the next call. */
export function evidenceOf(context: Context, around: Surroundings, match: Match, support: Support): number[] {
  const { model, passage } = context;
  const { tables } = model;
  const { first, last } = match;
  const word = passage.words[first];
  const rival = context.overlap(tables.rivalEnds, tables.rivalWords, tables.spellingRow[match.entry]);
  const { near, whole } = around;
  const domains = model.glossary.domains(support.sense);
  const isSingle = first === last;
  const isCapitalised = word.shape === Shape.Capitalised;
  const isMidSentence = passage.gaps[first] < Gap.Sentence;
  const isWrittenLower = (tables.formTraits[support.form] & FormTrait.LowerCase) !== 0;
  const isAcronym = word.shape === Shape.Acronym || word.shape === Shape.Mixed;
  evidence[Evidence.bias] = 1;
  evidence[Evidence.everyday] = traitsOf(model, match) & FormTrait.Everyday ? 1 : 0;
  evidence[Evidence.acronym] = Number(isAcronym);
  evidence[Evidence.phrase] = Number(!isSingle);
  evidence[Evidence.versioned] = Number(passage.words[last].hasDigit);
  evidence[Evidence.commonness] = isSingle && !isAcronym ? word.commonness : 0;
  evidence[Evidence.ownTechness] = isSingle ? word.techness : 0;
  evidence[Evidence.techness] = mixed(techness(near), techness(whole));
  evidence[Evidence.nearOverlap] = Math.log1p(support.nearOverlap);
  evidence[Evidence.farOverlap] = Math.min(5, support.farOverlap);
  evidence[Evidence.nearRival] = Math.log1p(rival.near);
  evidence[Evidence.farRival] = Math.min(5, rival.far);
  evidence[Evidence.domainFit] = mixed(support.nearFit, support.farFit);
  evidence[Evidence.domainSupport] = mixed(domainSupport(near, domains), domainSupport(whole, domains));
  evidence[Evidence.verb] = Number(isSingle && isVerbUse(passage, first));
  evidence[Evidence.everydayPhrase] = Number(match.inEverydayPhrase);
  evidence[Evidence.partOfName] = Number(
    isCapitalised && (isNameBeside(passage, first, first - 1) || isNameBeside(passage, last + 1, last + 1)),
  );
  evidence[Evidence.inTitle] = Number(
    isCapitalised &&
      isWrittenLower &&
      (isCapitalBeside(passage, first, first - 1) || isCapitalBeside(passage, last + 1, last + 1)),
  );
  evidence[Evidence.tellingCapital] = Number(
    isCapitalised && isMidSentence && !isWrittenLower && (word.classes & WordClass.Dictionary) !== 0,
  );
  return evidence;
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
