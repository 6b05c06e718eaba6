import { appended } from '../model/appended.ts';
import { RARE, Shape, type Word } from '../model/lexicon.ts';
import type { Model } from '../model/model.ts';
import { spanKey, type Span } from '../model/passage.ts';
import { techness } from '../model/topic.ts';
import { WordClass } from '../model/traits.ts';
import { Claim, newCandidate, NO_SENSE, type Candidate } from './candidate.ts';
import { NameFinder } from './names.ts';
import { nounPhrases } from './noun-phrases.ts';
import { Placement } from './placement.ts';
import type { Reading } from './reading.ts';

const TECHNICAL_WORD = 0.7;
const MIN_TOPIC_WORDS = 12;

/** Terms beyond the glossary, one for each key: mined phrases, acronyms, names and rare noun phrases. */
export function unlistedTerms(reading: Reading, claims: Uint8Array, listed: Candidate[]): Candidate[] {
  const { model, passage, topic } = reading.context;
  const { words } = passage;
  // A few words that sound technical prove nothing unless one of them is a term.
  const isTechnical = techness(topic) > 0 && (listed.length > 0 || topic.words >= MIN_TOPIC_WORDS);
  const terms = new Map<string, Candidate>();
  const names = new NameFinder(words);
  /** For each token, the token after the longest candidate that holds it. */
  const coveredUntil = new Uint16Array(words.length);

  const add = (span: Span): void => {
    const placement = reading.placementOf(span);
    if (placement === Placement.Code || placement === Placement.WholeCode || isOneTerm(claims, span)) return;
    const key = spanKey(passage, span);
    let term = terms.get(key);
    if (!term) terms.set(key, (term = newCandidate(NO_SENSE, key, coveredUntil[span.first] > 0)));
    else if (coveredUntil[span.first] === span.last + 1) return;
    term.uses = appended(term.uses, span);
    if (placement === Placement.Prose) term.markable ??= span;
    for (let at = span.first; at <= span.last; at++)
      coveredUntil[at] = Math.max(coveredUntil[at], span.last + 1);
  };

  reading.remembered.forEach(add);
  const longFormEnds = new Set(reading.longForms.map(({ last }) => last));
  // The long form of a glossary acronym is that same term.
  for (const span of reading.longForms)
    if (span.last > span.first && claims[span.last + 1] !== Claim.Term) add(span);
  for (const span of nounPhrases(passage, claims)) {
    const { first, last } = span;
    if (first === last && (claims[first] !== Claim.Free || !isTermByItself(model, words[first], isTechnical)))
      continue;
    if (longFormEnds.has(last) || names.isPersonOrPlace(span)) continue;
    if (first === last || isTechnicalPhrase(reading, claims, span, isTechnical)) add(span);
    for (let at = first; first < last && at <= last; at++) {
      if (claims[at] === Claim.Free && isCoined(words[at])) add({ first: at, last: at });
    }
  }
  for (const term of listed) term.nested = coveredUntil[(term.markable ?? term.uses[0]).first] > 0;
  return [...terms.values()];
}

/** Whether the span lies within one use of a glossary term. */
function isOneTerm(claims: Uint8Array, { first, last }: Span): boolean {
  for (let at = first + 1; at <= last; at++) if (claims[at] !== Claim.InTerm) return false;
  return claims[first] >= Claim.Term;
}

/** Written like "eBPF" or "SLAM", and no Roman numeral. */
const isCoined = ({ shape, key }: Word): boolean =>
  (shape === Shape.Acronym || shape === Shape.Mixed) && /^(?![ivx]+$)[a-z.][^/@]{0,23}$/.test(key);

const isAddress = ({ entry, key }: Word): boolean => entry < 0 && /[/@]|\.(?:com|org|net)$|^.{31}/.test(key);

function isTermByItself({ tables }: Model, word: Word, isTechnicalText: boolean): boolean {
  if (word.classes & WordClass.Mined && tables.minedDomain[word.entry] > 0) return true;
  if (word.shape !== Shape.Lower && word.shape !== Shape.Capitalised) return isCoined(word);
  return isTechnicalText && word.commonness < RARE && word.key.length > 3 && !isAddress(word);
}

function isTechnicalPhrase(
  { context }: Reading,
  claims: Uint8Array,
  span: Span,
  isTechnicalText: boolean,
): boolean {
  const { model, passage } = context;
  let isTelling = false;
  let isAllRare = true;
  let mayBeMined = true;
  for (let at = span.first; at <= span.last; at++) {
    const word = passage.words[at];
    if (isAddress(word) || (claims[at] === Claim.Everyday && !isTechnicalText)) return false;
    isTelling ||= isTechnicalText ? word.commonness < RARE || word.techness > TECHNICAL_WORD : isCoined(word);
    isAllRare &&= word.commonness < RARE;
    mayBeMined &&= word.entry >= 0;
  }
  if (isTelling || isAllRare) return true;
  const entry = mayBeMined ? model.lexicon.findPhrase(passage.words, span.first, span.last) : -1;
  return (
    entry >= 0 &&
    (isTechnicalText
      ? (model.tables.classes[entry] & WordClass.Mined) !== 0
      : model.tables.minedDomain[entry] > 0)
  );
}
