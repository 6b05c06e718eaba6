import { termId } from '../reader/events.ts';
import { termKey } from '../text/key.ts';
import { plainSection, sectionEnd, type Section } from '../text/section.ts';
import { bestFirst } from './best-first.ts';
import { NO_CARRY, type Carry } from './carry.ts';
import { labelSection, type Scope } from './label.ts';
import { describeRange } from './look-up.ts';
import type { Scorer } from './score.ts';
import type { Selection } from './select.ts';
import type { ScoredTerm } from './term.ts';

function* sectionsOf(text: string): Generator<[start: number, section: Section]> {
  for (let start = 0, end; start < text.length; start = end) {
    end = sectionEnd(text, start);
    yield [start, plainSection(text.slice(start, end))];
  }
}

export interface LabelledDocument {
  /** Distinct, and best first. Offsets count from the start of the document. */
  terms: ScoredTerm[];
  carry: Carry;
}

/** Labels plain text in the sections that a page would send. */
export function labelDocument(
  scorer: Scorer,
  selection: Selection,
  text: string,
  scope: Scope = 'all',
): LabelledDocument {
  const byId = new Map<string, ScoredTerm>();
  let carry = NO_CARRY;
  let index = 0;
  for (const [offset, section] of sectionsOf(text)) {
    const labelled = labelSection(scorer, selection, section, index++, carry, scope);
    if (section.text.length === text.length) return labelled;
    carry = labelled.carry;
    for (const term of labelled.terms) {
      term.start += offset;
      term.end += offset;
      const earlier = byId.get(termId(term));
      if (term.explanation !== null && earlier?.term === term.term) earlier.explanation ??= term.explanation;
      if (!earlier || (term.marked && !earlier.marked)) byId.set(termId(term), term);
    }
  }
  return { terms: bestFirst(withoutTwins([...byId.values()])), carry };
}

/** Two sections may take the same words in two senses, or in one and in none. */
function withoutTwins(terms: ScoredTerm[]): ScoredTerm[] {
  const listedKeys = new Set(terms.filter(({ sense }) => sense !== null).map(({ term }) => term));
  const byText = new Map<string, ScoredTerm>();
  const single: ScoredTerm[] = [];
  for (const term of terms) {
    if (!listedKeys.has(term.term)) single.push(term);
    else {
      const twin = byText.get(term.text);
      if (!twin || (!twin.marked && (term.marked || term.p > twin.p))) byText.set(term.text, term);
    }
  }
  return [...byText.values(), ...single];
}

/** The document's term for `wording`, whether or not it was a candidate. Null if the document lacks those words. */
export function findTerm(
  scorer: Scorer,
  text: string,
  labelled: LabelledDocument,
  wording: string,
): ScoredTerm | null {
  const key = termKey(wording);
  const sameKey = labelled.terms.filter((term) => term.term === key);
  const candidate = sameKey.find((term) => term.text === wording) ?? sameKey[0];
  if (candidate || key === '') return candidate ?? null;
  for (const [offset, section] of sectionsOf(text)) {
    const range = findWording(section, wording, key);
    const term = range && describeRange(scorer, section, ...range, labelled.carry);
    if (!term) continue;
    const marked = labelled.terms.some((other) => other.marked && termId(other) === termId(term));
    return {
      ...term,
      start: term.start + offset,
      end: term.end + offset,
      marked,
    };
  }
  return null;
}

/** The first words spelled just like `wording`, else the first with its key. */
function findWording({ text, starts, ends }: Section, wording: string, key: string): [number, number] | null {
  const words = key.split(' ').length;
  const initial = key[0];
  let loose: [number, number] | null = null;
  for (let first = 0; first < starts.length; first++) {
    if (text[starts[first]].normalize('NFKD')[0].toLowerCase() !== initial) continue;
    for (let last = first; last < Math.min(starts.length, first + words); last++) {
      const written = text.slice(starts[first], ends[last]);
      if (written === wording) return [starts[first], ends[last]];
      if (!loose && termKey(written) === key) loose = [starts[first], ends[last]];
    }
  }
  return loose;
}
