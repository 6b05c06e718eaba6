import type { Context } from '../model/context.ts';
import { Shape } from '../model/lexicon.ts';
import type { Model } from '../model/model.ts';
import type { Passage, Span } from '../model/passage.ts';
import { techness } from '../model/topic.ts';
import { LOG_COUNT_SCALE, Role, SenseTrait } from '../model/traits.ts';
import { At, PAGE_FACTORS } from '../reader/factors.ts';
import { daysAt } from '../reader/trace.ts';
import { Gap } from '../text/gaps.ts';
import type { Candidate } from './candidate.ts';

/** What all the terms of a section have in common. */
export interface SectionTraits {
  techness: number;
  /** Near 1 for a short technical text, such as an abstract, whose terms are mostly its own. */
  brevity: number;
  /** How far the section's glossary terms are, on average, above those of general tech writing. */
  difficulty: number;
  /** From 1 for a new model down to a half for an old one. */
  trendWeight: number;
}

/** How the text presents one term. */
export interface Presentation {
  span: Span;
  /** Its row in the lexicon, or -1. */
  entry: number;
  explanative: number;
  explained: boolean;
  /** It is an acronym that the text spells out, or the long form of one. */
  spelledOut: boolean;
}

/** Brings a log count near the range of the other factors. */
const COUNT_SCALE = 4 * LOG_COUNT_SCALE;
/** Beyond this techness, a text is no more likely to hold terms worth marking. */
const FULLY_TECHNICAL = 0.4;
export const DOUBT_SCALE = 2;
const TREND_HALF_LIFE_DAYS = 90;
const STANDARD_KINDS = new Set(['protocol', 'standard', 'format', 'language']);

export function sectionTraits(
  { model, passage, topic }: Context,
  listed: Candidate[],
  time: number,
): SectionTraits {
  const technical = Math.min(FULLY_TECHNICAL, techness(topic));
  const difficulty = listed.reduce((sum, { sense }) => sum + model.glossary.difficulty(sense) - 2.5, 0);
  const age = Math.max(0, daysAt(time - Date.parse(model.date)));
  return {
    techness: technical,
    brevity: Math.max(0, technical / FULLY_TECHNICAL) / (1 + passage.words.length / 300),
    difficulty: difficulty / (listed.length + 2),
    trendWeight: 0.5 + 0.5 * 0.5 ** (age / TREND_HALF_LIFE_DAYS),
  };
}

/** In the order of `PAGE_FACTORS`. */
export function pageFactors(
  model: Model,
  passage: Passage,
  section: SectionTraits,
  candidate: Candidate,
  shown: Presentation,
): number[] {
  const { tables, glossary } = model;
  const { words, gaps } = passage;
  const { sense, uses } = candidate;
  const { first, last } = shown.span;
  const isListed = sense >= 0;
  const unlisted = Number(!isListed);
  const phrase = Number(last > first);
  const acronym = Number(first === last && words[first].shape === Shape.Acronym);
  const difficulty = isListed ? (glossary.difficulty(sense) - 3) / 2 : 0;
  const recent = isListed
    ? tables.senseLogRecent[sense]
    : shown.entry < 0
      ? 0
      : tables.logRecent[shown.entry];
  const longRun = isListed ? tables.senseLogCount[sense] : shown.entry < 0 ? 0 : tables.logCount[shown.entry];
  const early = 1 / (1 + uses[0].first / 200);
  let rarity = 0;
  let isName = true;
  let isHyphenated = false;
  for (let at = first; at <= last; at++) {
    const { commonness, shape } = words[at];
    rarity = Math.max(rarity, 1 - 2 * commonness);
    isName &&= shape !== Shape.Lower && (shape !== Shape.Capitalised || gaps[at] < Gap.Sentence);
    isHyphenated ||= at > first && gaps[at] === Gap.Hyphen;
  }
  const x = new Array<number>(PAGE_FACTORS.length);
  x[At.bias] = 1;
  x[At.explanative] = shown.explanative;
  x[At.explained] = Number(shown.explained);
  x[At.trend] = (section.trendWeight * recent) / COUNT_SCALE;
  x[At.frequency] = longRun / COUNT_SCALE;
  x[At.inGlossary] = Number(isListed);
  x[At.difficulty] = difficulty;
  x[At.difficultyInContext] = difficulty * section.difficulty;
  x[At.senseDoubt] = DOUBT_SCALE * (1 - candidate.confidence);
  x[At.properName] = isListed && tables.senseTraits[sense] & SenseTrait.ProperName ? 1 : 0;
  x[At.standard] = Number(isListed && STANDARD_KINDS.has(glossary.kind(sense)));
  x[At.rarity] = rarity;
  x[At.phrase] = phrase;
  x[At.acronym] = acronym;
  x[At.unlistedShortForm] = unlisted * Number(shown.spelledOut) * acronym;
  x[At.longForm] = Number(shown.spelledOut) * phrase;
  x[At.unlistedRarity] = unlisted * rarity;
  x[At.unlistedName] = unlisted * Number(isName);
  x[At.unlistedHyphenated] = unlisted * Number(isHyphenated);
  x[At.unlistedPlainness] = unlisted * (words[first].commonness + words[last].commonness);
  x[At.unlistedInBrief] = unlisted * section.brevity;
  x[At.earlyInBrief] = early * section.brevity;
  // A name stays a term of its own inside a longer phrase, as eBPF does in "an eBPF probe".
  x[At.nested] = Number(candidate.nested && !(isListed && isName && difficulty > 0));
  x[At.repeats] = Math.log2(uses.length) / 2;
  x[At.early] = early;
  x[At.example] = Number(gaps[first] <= Gap.Pause && (words[first - 1].role & Role.BeforeExample) !== 0);
  x[At.endsClause] = Number(gaps[last + 1] >= Gap.Pause);
  x[At.unlistedRepeats] = unlisted * x[At.repeats];
  x[At.unlistedInHardText] = unlisted * section.difficulty;
  x[At.nestedInBrief] = x[At.nested] * section.brevity;
  x[At.endsClauseInBrief] = x[At.endsClause] * section.brevity;
  x[At.pageTechness] = section.techness - FULLY_TECHNICAL;
  return x;
}
