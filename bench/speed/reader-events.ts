import { builtModel } from '../../src/cli/built.ts';
import type { ReaderEvent } from '../../src/reader/events.ts';
import { newReader } from '../../src/reader/reader.ts';
import { labelDocument } from '../../src/recommend/document.ts';
import { termEvent } from '../../src/recommend/feedback.ts';
import { Scorer } from '../../src/recommend/score.ts';
import { DEFAULT_SELECTION } from '../../src/recommend/select.ts';

const YEAR_MS = 365 * 86_400_000;
const MIX = [
  'search',
  'search',
  'open',
  'open',
  'lookup',
  'known',
  ...Array<'pass'>(23).fill('pass'),
] as const;

/** A year of one reader's events on the terms of `text`, most of them marks passed over. */
export function readerEvents(text: string, count: number): ReaderEvent[] {
  const model = builtModel();
  const now = Date.now();
  const scorer = new Scorer(model, newReader(model.id), now);
  const terms = labelDocument(scorer, DEFAULT_SELECTION, text).terms.filter(({ sense }) => sense !== null);
  // A reader knows the same few terms all year, so the others are still marked.
  const termAt = (index: number, type: string): (typeof terms)[number] =>
    terms[index % (type === 'known' ? Math.ceil(terms.length / 20) : terms.length)];
  return Array.from({ length: count }, (_, index) => {
    const [id, type] = [crypto.randomUUID(), MIX[index % MIX.length]];
    const time = Math.round(now - YEAR_MS * (1 - index / count));
    const term = termAt(index, type);
    if (type === 'search') return { id, time, type, query: `${term.text} ${termAt(index >> 3, type).text}` };
    return { ...termEvent(scorer, id, type, term), time };
  });
}
