import { sectionEnd, type Section } from '../text/section.ts';
import { tokenize } from '../text/tokenize.ts';
import type { Block, Piece } from './blocks.ts';

/** The article as one string, cut into sections, with the way back from an offset to the page's nodes. */
export class ArticleText {
  readonly text: string;
  /** Where each section starts. */
  readonly sectionStarts: number[] = [];
  private readonly pieces: (Piece & { start: number; end: number })[] = [];

  constructor(blocks: Block[]) {
    let text = '';
    for (const block of blocks) {
      for (const piece of block.pieces) {
        this.pieces.push({ ...piece, start: text.length, end: text.length + piece.node.length });
        text += piece.node.data.replaceAll('\n', ' ');
      }
      text += '\n\n';
    }
    this.text = text;
    for (let start = 0; start < text.length; start = sectionEnd(text, start)) this.sectionStarts.push(start);
  }

  section(index: number): Section {
    const [from, to = this.text.length] = this.sectionStarts.slice(index, index + 2);
    const ranges = (zone: Piece['zone']): number[] =>
      this.pieces
        .filter((piece) => piece.zone === zone && piece.end > from && piece.start < to)
        .flatMap(({ start, end }) => [Math.max(start, from) - from, Math.min(end, to) - from]);
    return { ...tokenize(this.text.slice(from, to)), muted: ranges('muted'), code: ranges('code') };
  }

  range(start: number, end: number): Range {
    const first = this.pieces.find((piece) => piece.end > start)!;
    const last = this.pieces.find((piece) => piece.end >= end)!;
    const range = new Range();
    range.setStart(first.node, start - first.start);
    range.setEnd(last.node, end - last.start);
    return range;
  }
}
