import { Shape, type Word } from '../model/lexicon.ts';
import type { Model } from '../model/model.ts';
import { spanKey, type Passage, type Span } from '../model/passage.ts';
import { techness, wordTechness } from '../model/topic.ts';
import { WordClass } from '../model/traits.ts';
import { NO_SENSE, Zone, type Candidate } from './candidate.ts';
import { Claim } from './glossary-terms.ts';
import { nounPhrases } from './noun-phrases.ts';
import type { Reading } from './reading.ts';

/** A word outside the 15,000 or so most common. */
const RARE = 0.165;
const MIN_TOPIC_WORDS = 12;
const TECHNICAL_WORD = 0.7;

/** Terms beyond the glossary, one for each key: mined phrases, acronyms, names and rare noun phrases. */
export function unlistedTerms(reading: Reading, claims: Uint8Array, listed: Candidate[]): Candidate[] {
  const { model, passage, topic } = reading.context;
  const listedUses = new Map(listed.flatMap(({ uses }) => uses.map((use) => [use.first, use.last])));
  // A few words that sound technical prove nothing unless one of them is a term.
  const isTechnical = techness(topic) > 0 && (listed.length > 0 || topic.words >= MIN_TOPIC_WORDS);
  const terms = new Map<string, Candidate>();
  const people = new Set<string>();
  const covered = new Uint8Array(claims.length);

  const add = (span: Span): void => {
    const zone = reading.zoneOf(span);
    if (zone === Zone.Code || zone === Zone.WholeCode) return;
    const key = spanKey(passage, span);
    const term = terms.get(key) ?? {
      ...NO_SENSE,
      uses: [],
      markable: null,
      nested: covered[span.first] === 1,
    };
    terms.set(key, term);
    if (term.uses.findLast(({ first }) => first <= span.first)?.first === span.first) return;
    term.uses.push(span);
    if (zone === Zone.Prose) term.markable ??= span;
    covered.fill(1, span.first, span.last + 1);
  };

  const isListed = ({ first, last }: Span): boolean => listedUses.get(first)! >= last;
  for (const span of reading.remembered) if (!isListed(span)) add(span);
  const isLongForm = new Uint8Array(claims.length);
  for (const span of reading.longForms) {
    if (span.last > span.first && !isListed(span)) add(span);
    isLongForm.fill(1, span.first, span.last + 1);
  }
  for (const span of nounPhrases(passage, claims)) {
    const { first, last } = span;
    if (isListed(span) || isLongForm[last]) continue;
    const words = passage.words.slice(first, last + 1);
    if (namesPersonOrPlace(words, people)) continue;
    const spanClaims = claims.subarray(first, last + 1);
    if (spanClaims.includes(Claim.Everyday) && (first === last || !isTechnical)) continue;
    if (first === last && spanClaims[0] === Claim.Term) continue;
    if (looksTechnical(model, passage, span, words, isTechnical)) add(span);
    for (let at = first; first < last && at <= last; at++) {
      if (claims[at] === Claim.Free && isCoined(passage.words[at])) add({ first: at, last: at });
    }
  }
  for (const term of listed) term.nested = covered[(term.markable ?? term.uses[0]).first] === 1;
  return [...terms.values()];
}

/** Written like "eBPF" or "SLAM". */
const isCoined = ({ shape, key }: Word): boolean =>
  (shape === Shape.Acronym || shape === Shape.Mixed) && /^[a-z.]/.test(key) && key.length <= 24;

/** Notes the surname of "Ada Lovelace" in `people`, to know "Lovelace" later. */
function namesPersonOrPlace(words: Word[], people: Set<string>): boolean {
  const isName = ({ shape, classes, key }: Word, index: number): boolean => {
    if (shape === Shape.Lower || shape === Shape.Number) return false;
    if (people.has(key)) return true;
    if (shape === Shape.Acronym) return (classes & WordClass.Place) !== 0 && words.length === 1;
    const isFirstName = classes & WordClass.Person && words[index + 1]?.shape === Shape.Capitalised;
    return (
      (classes & (WordClass.Person | WordClass.Place)) !== 0 &&
      (!(classes & WordClass.Dictionary) || Boolean(isFirstName) || words.length === 1)
    );
  };
  const at = words.findIndex(isName);
  if (at < 0) return false;
  const head = words.at(-1)!;
  if (words[at].classes & WordClass.Person && head.shape === Shape.Capitalised) people.add(head.key);
  // "Markov blanket" is a term, though Markov was a person.
  return head.shape !== Shape.Lower || !(words[at].classes & WordClass.Person) || words[at].commonness > RARE;
}

function looksTechnical(
  model: Model,
  passage: Passage,
  span: Span,
  words: Word[],
  isTechnicalText: boolean,
): boolean {
  const entry = words.length === 1 ? words[0].entry : model.lexicon.find(spanKey(passage, span));
  if (entry >= 0 && model.tables.minedDomain[entry] > 0) return true;
  if (words.some(({ key }) => key.length > 30 || /[/@]|\.(?:com|org|net)$/.test(key))) return false;
  if (words.length === 1) {
    const [word] = words;
    if (word.shape !== Shape.Lower && word.shape !== Shape.Capitalised) return isCoined(word);
    return isTechnicalText && word.commonness < RARE && word.key.length > 3;
  }
  if (!isTechnicalText) return words.some(isCoined) || words.every(({ commonness }) => commonness < RARE);
  const isMined = (model.lexicon.classesOf(entry) & WordClass.Mined) !== 0;
  return (
    isMined || words.some((word) => word.commonness < RARE || wordTechness(model, word) > TECHNICAL_WORD)
  );
}
