import { Zone } from './elements.ts';

/** A stretch of one text node. It stands in its block's text from `start` to `end`, with its spaces collapsed. */
export interface Piece {
  node: Text;
  /** The node's text from offset `from`, as it was when read. */
  raw: string;
  from: number;
  start: number;
  end: number;
  zone: Zone;
}

/** A run of inline content: a paragraph, a list item, a heading. */
export interface Block {
  element: Element;
  text: string;
  pieces: Piece[];
  /** Characters that are not in a link or a heading. */
  proseLength: number;
}

const LONG_SPACE = /[ \t\n\r]{2,}|[\t\n\r]/g;

export function addPiece(block: Block, node: Text, raw: string, from: number, zone: Zone): void {
  const start = block.text.length;
  const text = raw.replace(LONG_SPACE, ' ');
  block.text += text;
  block.pieces.push({ node, raw, from, start, end: start + text.length, zone });
  if (zone !== Zone.Muted) block.proseLength += text.length;
}

/** The offset in the piece's node for an offset in its block's text. */
function nodeOffset({ raw, from, start }: Piece, offset: number): number {
  let at = offset - start;
  for (const { 0: space, index } of raw.matchAll(LONG_SPACE)) {
    if (index >= at) break;
    at += space.length - 1;
  }
  return from + at;
}

/** The offset in the block's text for an offset in the piece's node. */
export function blockOffset({ raw, from, start }: Piece, offset: number): number {
  return start + raw.slice(0, offset - from).replace(LONG_SPACE, ' ').length;
}

/** Where the block's text from `start` to `end` stands in the page. Null if the page has changed it since. */
export function placeOf({ pieces }: Block, start: number, end: number): StaticRangeInit | null {
  const first = pieces.find((piece) => piece.end > start);
  const last = pieces.find((piece) => piece.end >= end);
  if (!first || !last || ![first, last].every(({ node, raw, from }) => node.data.startsWith(raw, from)))
    return null;
  return {
    startContainer: first.node,
    startOffset: nodeOffset(first, Math.max(start, first.start)),
    endContainer: last.node,
    endOffset: nodeOffset(last, Math.max(end, last.start)),
  };
}
