import type { Passage, Span } from '../model/passage.ts';
import { Column, recall } from '../reader/memory.ts';
import type { Reader } from '../reader/reader.ts';
import { Gap } from '../text/gaps.ts';

/** Where a passage holds terms that the reader has looked up and the glossary lacks, longest first. */
export function rememberedSpans({ memory, hasOwnTerms }: Reader, { words, gaps }: Passage): Span[] {
  const spans: Span[] = [];
  for (let first = 0; hasOwnTerms && first < words.length; first++) {
    let longest = -1;
    let { key } = words[first];
    for (let last = first, row; (row = recall(memory, key)); key += ` ${words[++last].key}`) {
      if (row[Column.DaysWanted] > 0) longest = last;
      if (gaps[last + 1] > Gap.Slash) break;
    }
    if (longest < 0) continue;
    spans.push({ first, last: longest });
    first = longest;
  }
  return spans;
}
