import type { Term } from '../../platform/schemas.ts';
import { placeOf, type Block } from '../reading/block.ts';

/** A block of the article as it lasts through the page's changes: `block` is its latest reading. */
export interface Paragraph {
  block: Block;
  /** In reading order. */
  marks: Mark[];
  /** Whether its text is in a section. */
  isCut: boolean;
}

export interface Mark {
  term: Term;
  paragraph: Paragraph;
  /** The text before and after it in its paragraph, in characters, when it was labelled. */
  before: number;
  after: number;
  /** Where it was last found. */
  found?: { block: Block; place: StaticRangeInit; text: string };
}

/** Each live range slows every change that the page makes, so there is one for all marks. */
let shared: Range | undefined;

/** The one shared range, set to `place`; null if that is no longer in the page. */
export function rangeAt(place: StaticRangeInit | null): Range | null {
  if (!place) return null;
  const { startContainer, startOffset, endContainer, endOffset } = place;
  const holds = (node: Node, offset: number): boolean => node.isConnected && (node as Text).length >= offset;
  if (!holds(startContainer, startOffset) || !holds(endContainer, endOffset)) return null;
  shared ??= new Range();
  shared.setStart(startContainer, startOffset);
  shared.setEnd(endContainer, endOffset);
  return shared;
}

/** The mark's offset in its paragraph now, if an edit has left alone either what precedes it or what follows. */
export function startOf({ term, paragraph, before, after }: Mark): number | undefined {
  const { text } = paragraph.block;
  return [before, text.length - after - term.text.length].find((at) => text.startsWith(term.text, at));
}

/** The range of the mark's words, good until the next call. Null if they are gone. */
export function rangeOf(mark: Mark): Range | null {
  const { block } = mark.paragraph;
  if (mark.found?.block !== block) {
    const start = startOf(mark);
    const place = start === undefined ? null : placeOf(block, start, start + mark.term.text.length);
    const range = rangeAt(place);
    if (range) mark.found = { block, place: place!, text: range.toString() };
    return range;
  }
  const range = rangeAt(mark.found.place);
  return range?.toString() === mark.found.text ? range : null;
}
