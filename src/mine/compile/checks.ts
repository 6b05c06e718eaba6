import { DOMAINS_PER_SENSE } from '../../model/traits.ts';
import { termKey } from '../../text/key.ts';
import { contentWords, type English } from './english.ts';
import { spellingsOf, type Entry } from './glossary.ts';

const MAX_WORDS = 30;
/** The share of their word triples that two definitions may have in common. */
const MAX_OVERLAP = 0.7;
const COMMON_RANK = 20_000;

/** Everything that the build rejects, each with its file and line. */
export function glossaryFaults(entries: Entry[], domains: string[], kinds: string[]): string[] {
  const own = entries.flatMap((entry) => entryFaults(entry, domains, kinds).map((fault) => at(entry, fault)));
  return [...own, ...duplicates(entries), ...circles(entries), ...sameWording(entries)];
}

const at = (entry: Entry, fault: string): string => `${entry.place}: ${entry.term}: ${fault}`;
const firstSentence = (entry: Entry): string => entry.definition.split(/(?<=[^A-Z]\.) (?=[A-Z\d])/)[0];

function mentions(text: string, { term, caseRule }: Entry): boolean {
  return ` ${termKey(text, caseRule)} `.includes(` ${termKey(term, caseRule)} `);
}

function entryFaults(entry: Entry, domains: string[], kinds: string[]): string[] {
  const words = entry.definition.split(/\s+/).length;
  const unknownDomain = entry.domains.find((domain) => !domains.includes(domain));
  // A unit's point of reference names the unit, and a one-letter name is also a word.
  const mayMentionItself = entry.kind === 'unit' || entry.term.length === 1;
  return [
    termKey(entry.term) === '' && 'the term has no letters or digits',
    !kinds.includes(entry.kind) && `unknown kind "${entry.kind}"`,
    unknownDomain !== undefined && `unknown domain "${unknownDomain}"`,
    entry.domains.length > DOMAINS_PER_SENSE && `more than ${DOMAINS_PER_SENSE} domains`,
    ![1, 2, 3, 4, 5].includes(entry.difficulty) && 'difficulty must be 1, 2, 3, 4 or 5',
    entry.cues === '' && 'no cues',
    words > MAX_WORDS && `the definition has ${words} words, and ${MAX_WORDS} is the most`,
    !/\.["”)]?$/.test(entry.definition) && 'the definition must be a sentence, with a full stop',
    !mayMentionItself &&
      mentions(firstSentence(entry), entry) &&
      'circular: the first sentence uses the term',
  ].filter((fault) => fault !== false);
}

/** A name stands once, and so does a phrase within a domain. Acronyms and single words may have several senses. */
function duplicates(entries: Entry[]): string[] {
  const seen = new Map<string, Entry>();
  return entries.flatMap((entry) => {
    const phrases = spellingsOf(entry).filter((spelling) => spelling.includes(' '));
    const ids = [entry.name, ...phrases.map((phrase) => `${termKey(phrase)} in ${entry.domains[0]}`)];
    const twin = ids.map((id) => seen.get(id)).find(Boolean);
    for (const id of ids) seen.set(id, entry);
    return twin ? at(entry, `duplicate of ${twin.term} at ${twin.place}`) : [];
  });
}

/** Two entries that each open by calling themselves the other explain neither. */
function circles(entries: Entry[]): string[] {
  const opening = (entry: Entry): string =>
    termKey(/^(?:An? |The |Another name for |Short for )?([^,.]*)/.exec(entry.definition)![1]);
  const byTerm = new Map(entries.map((entry) => [termKey(entry.term), entry]));
  return entries.flatMap((entry) => {
    const other = byTerm.get(opening(entry));
    return other && other !== entry && opening(other) === termKey(entry.term)
      ? at(entry, `circular: it and ${other.term} define each other`)
      : [];
  });
}

function sameWording(entries: Entry[]): string[] {
  const holders = new Map<string, { entry: Entry; size: number }[]>();
  return entries.flatMap((entry) => {
    const words = entry.definition.toLowerCase().split(/\W+/).filter(Boolean);
    const triples = new Set(
      words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`),
    );
    const self = { entry, size: triples.size };
    const shared = new Map<typeof self, number>();
    for (const triple of triples) {
      if (!holders.has(triple)) holders.set(triple, []);
      for (const other of holders.get(triple)!) shared.set(other, (shared.get(other) ?? 0) + 1);
      holders.get(triple)!.push(self);
    }
    const twin = [...shared].find(([other, count]) => count > MAX_OVERLAP * Math.max(self.size, other.size));
    return twin ? at(entry, `worded almost like ${twin[0].entry.term} at ${twin[0].entry.place}`) : [];
  });
}

/** Words in definitions that are neither common nor part of a term, with the places that use them. */
export function hardWords(entries: Entry[], english: English): Map<string, string[]> {
  const termWords = new Set(
    entries.flatMap(spellingsOf).flatMap((spelling) => contentWords(english, spelling)),
  );
  const places = new Map<string, string[]>();
  for (const entry of entries) {
    for (const word of contentWords(english, entry.definition)) {
      if (termWords.has(word) || (english.ranks.get(word) ?? Infinity) <= COMMON_RANK) continue;
      places.set(word, [...(places.get(word) ?? []), entry.place]);
    }
  }
  return places;
}
