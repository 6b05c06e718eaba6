import type { Block } from '../reading/block.ts';
import { startOf, type Paragraph } from './mark.ts';

/**
 * The paragraphs for a new reading of the page. One that was there before keeps its marks, whether its nodes
 * are the same, were replaced by others with the same text, or were edited in place.
 */
export function carryOver(old: Paragraph[], blocks: Block[]): Paragraph[] {
  const matches: (Paragraph | undefined)[] = [];
  let left = old;
  for (const key of [
    (block: Block) => block,
    (block: Block) => block.text,
    (block: Block) => block.element,
  ]) {
    if (left.length === 0) break;
    const byKey = new Map<unknown, Paragraph[]>(left.map(({ block }) => [key(block), []]));
    for (const paragraph of left.toReversed()) byKey.get(key(paragraph.block))!.push(paragraph);
    blocks.forEach((block, index) => (matches[index] ??= byKey.get(key(block))?.pop()));
    left = [...byKey.values()].flat().reverse();
  }
  return blocks.map((block, index) => {
    const paragraph = matches[index];
    if (!paragraph) return { block, marks: [], isCut: false };
    const { text } = paragraph.block;
    paragraph.block = block;
    if (text !== block.text) {
      paragraph.marks = paragraph.marks.filter((mark) => startOf(mark) !== undefined);
      if (!isSmallEdit(text, block.text)) paragraph.isCut = false;
    }
    return paragraph;
  });
}

/** A count or a time that ticks within a paragraph is no reason to label it again. */
function isSmallEdit(before: string, after: string): boolean {
  const words = (text: string): string => text.replace(/\d+/g, '');
  return words(before) === words(after);
}
