import type { SenseTables } from '../../model/format.ts';
import { DOMAINS_PER_SENSE, FormTrait, SenseTrait } from '../../model/traits.ts';
import { termKey } from '../../text/key.ts';
import { logByte, rowEnds, textRows } from './columns.ts';
import { contentWords } from './english.ts';
import { spellingsOf, type Entry } from './glossary.ts';
import type { Parts } from './lexicon-tables.ts';
import type { Sources } from './sources.ts';
import { topicRowsOf } from './topics.ts';
import { isTrending } from './trending.ts';

export function senseTables({ domains, kinds, english, mined }: Sources, parts: Parts): SenseTables {
  const { senseRows, topics, tree } = parts;
  const entries = [...senseRows.keys()];
  const kindNames = [...kinds.keys()];
  const rowsOf = (text: string): number[] => topicRowsOf(topics, contentWords(english, text));
  const cues = entries.map((entry) => rowsOf(`${entry.cues}. ${entry.expansion}`));
  const glosses = entries.map((entry, row) =>
    rowsOf(entry.definition).filter((word) => !cues[row].includes(word)),
  );
  const relatives = entries.map((entry) => relativesOf(entry, parts));
  const mentions = (counts: Map<string, number>, entry: Entry): number =>
    [...new Set(spellingsOf(entry).map((spelling) => termKey(spelling)))].reduce(
      (sum, key) => sum + (counts.get(key) ?? 0) * shareOfKey(key, parts),
      0,
    );
  const trends = entries.map(({ term }) => {
    const monthly = shareOfKey(termKey(term), parts) === 1 ? mined.monthly.get(termKey(term)) : undefined;
    return monthly && isTrending(monthly, mined.monthTotals)
      ? monthly.map((count) => Math.min(count, 0xffff))
      : [];
  });
  // A sense hangs under the things of its kind in its domain, and those under the kind's WordNet synset.
  const node = ({ name, kind, domains }: Entry): number =>
    tree.childNode(name, tree.childNode(`${kind} in ${domains[0]}`, tree.synsetNode(kinds.get(kind)!)));
  const [senseNameEnds, senseNames] = textRows(entries.map(({ name }) => name));
  const [senseTextEnds, senseTexts] = textRows(
    entries.map(({ term, expansion, wikipedia, definition }) =>
      [term, expansion, wikipedia, definition].join('\t'),
    ),
  );
  return {
    senseDomains: entries.flatMap((entry) =>
      Array.from({ length: DOMAINS_PER_SENSE }, (_, slot) => domains.indexOf(entry.domains[slot]) + 1),
    ),
    senseDifficulty: entries.map(({ difficulty }) => difficulty),
    senseKind: entries.map(({ kind }) => kindNames.indexOf(kind)),
    senseTraits: entries.map(({ term, expansion }) =>
      /^[a-z]?[A-Z]/.test(term) && !expansion ? SenseTrait.ProperName : 0,
    ),
    senseNode: entries.map(node),
    senseLogCount: entries.map((entry) => logByte(mentions(mined.counts, entry))),
    senseLogRecent: entries.map((entry) => logByte(mentions(mined.recent, entry))),
    cueEnds: rowEnds(cues),
    cueWords: cues.flat(),
    glossEnds: rowEnds(glosses),
    glossWords: glosses.flat(),
    relativeEnds: rowEnds(relatives),
    relatives: relatives.flat(),
    trendEnds: rowEnds(trends),
    trendCounts: trends.flat(),
    senseNameEnds,
    senseNames,
    senseTextEnds,
    senseTexts,
  };
}

/** The log counts spellings, not senses: those that share a spelling share its count. */
function shareOfKey(key: string, { forms }: Parts): number {
  const rivals = forms.get(key) ?? [];
  const hasEverydaySense = rivals.some(({ traits }) => traits & FormTrait.Everyday);
  return 1 / (new Set(rivals.map(({ entry }) => entry)).size + Number(hasEverydaySense));
}

/** The harder terms of its own domains that an entry's cues name. */
function relativesOf(entry: Entry, { forms, senseRows }: Parts): number[] {
  const named = entry.cues.split(/[ ,]+/).flatMap((cue) => forms.get(termKey(cue)) ?? []);
  const relatives = named
    .map((form) => form.entry)
    .filter((other) => other !== entry && other.difficulty > 1 && entry.domains.includes(other.domains[0]));
  return [...new Set(relatives)].map((other) => senseRows.get(other)!);
}
