import { appended } from '../model/appended.ts';
import { findMatches, type Match } from '../model/match.ts';
import type { Span } from '../model/passage.ts';
import { chooseSense, type SenseChoice } from '../model/sense.ts';
import { FormTrait } from '../model/traits.ts';
import { Claim, newCandidate, type Candidate } from './candidate.ts';
import { senseOfAcronym } from './expansions.ts';
import { Placement } from './placement.ts';
import type { Reading } from './reading.ts';

/** Below this the words are taken in their everyday sense. */
const MIN_CONFIDENCE = 0.4;
/** How many uses of one spelling are weighed before it is given up as everyday. */
const MAX_TRIES = 4;

export function senseOf(
  { context, expansions, interestIn }: Reading,
  match: Match,
  minConfidence = MIN_CONFIDENCE,
): SenseChoice | null {
  const choice = senseOfAcronym(context, expansions, match) ?? chooseSense(context, match, interestIn);
  return choice.sense >= 0 && choice.confidence >= minConfidence ? choice : null;
}

/** The section's glossary terms, one for each sense. A spelling keeps one sense throughout a section. */
export function glossaryTerms(reading: Reading): { terms: Candidate[]; claims: Uint8Array } {
  const { model, passage } = reading.context;
  const terms = new Map<number, Candidate>();
  const claims = new Uint8Array(passage.words.length);
  const settled = new Map<number, Candidate>();
  const tries = new Map<number, number>();

  const candidateFor = (match: Match, isMarkable: boolean): Candidate | null => {
    const spelling = match.forms[0];
    const known = settled.get(spelling);
    // The use that gets the mark must stand up by itself; the others only add to the count.
    if (known && (known.markable || !isMarkable)) return known;
    const tried = tries.get(spelling) ?? 0;
    const choice = tried < MAX_TRIES ? senseOf(reading, match) : null;
    if (!choice) {
      tries.set(spelling, tried + 1);
      return null;
    }
    const candidate = terms.get(choice.sense) ?? newCandidate(choice);
    terms.set(choice.sense, candidate);
    settled.set(spelling, candidate);
    return candidate;
  };

  for (const match of findMatches(model, passage, 'prose')) {
    const placement = reading.placementOf(match);
    if (placement === Placement.Code) continue;
    const candidate = candidateFor(match, placement !== Placement.Muted);
    // An acronym that the article gives a meaning of its own stays free, to become a term beyond the glossary.
    if (!candidate && reading.expansions.has(passage.words[match.first].key)) continue;
    for (let at = match.first; at <= match.last; at++) claims[at] = candidate ? Claim.InTerm : Claim.Everyday;
    if (!candidate) continue;
    claims[match.first] = Claim.Term;
    candidate.uses = appended(candidate.uses, match);
    if (
      placement !== Placement.Muted &&
      (!candidate.markable || isUsualNameAfter(reading, candidate.markable, match))
    )
      candidate.markable = match;
  }
  return { terms: [...terms.values()], claims };
}

/** In "Domain Name System (DNS)" the mark goes on the acronym, if that is what the thing is usually called. */
function isUsualNameAfter(reading: Reading, earlier: Span, match: Match): boolean {
  return match.first === earlier.last + 1 && isLongForm(reading, earlier) && isHeadword(reading, match);
}

const isLongForm = ({ longForms }: Reading, span: Span): boolean =>
  longForms.some(({ last }) => last === span.last);

const isHeadword = ({ context }: Reading, { forms }: Match): boolean =>
  forms.some((form) => context.model.tables.formTraits[form] & FormTrait.Headword);
