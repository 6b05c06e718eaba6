import { describe, expect, it } from 'vitest';
import { Zone } from '../reading/elements.ts';
import { sectionEnd } from '../../text/section.ts';
import { addPiece, type Block } from '../reading/block.ts';
import type { Paragraph } from './mark.ts';
import { cutSections, tokenized } from './sections.ts';

function paragraphOf(...pieces: [string, Zone][]): Paragraph {
  const block: Block = { element: {} as Element, text: '', pieces: [], proseLength: 0 };
  for (const [data, zone] of pieces) addPiece(block, { data } as Text, data, 0, zone);
  return { block, marks: [], isCut: false };
}

describe('sections of a page', () => {
  it('are those of the same text in a file, also through a very long paragraph', () => {
    const texts = [300, 4000, 20, 900, 700].map((count, index) =>
      `Sentence ${index} here. `.repeat(count).trim(),
    );
    const sections = cutSections(
      texts.map((text) => paragraphOf([text, Zone.Prose])),
      0,
    );
    const file = texts.join('\n\n');
    let start = 0;
    for (const { text, parts } of sections) {
      expect(text).toBe(file.slice(start, sectionEnd(file, start)));
      for (const { block, at } of parts) expect(file.startsWith(block.text, start + at)).toBe(true);
      start += text.length;
    }
    expect(start).toBe(file.length);
    expect(new Set(sections.flatMap(({ parts }) => parts.map(({ paragraph }) => paragraph))).size).toBe(5);
  });

  it('give the ranges of links and code, joined where they touch', () => {
    const heading = paragraphOf(['Title', Zone.Muted]);
    const body = paragraphOf(
      ['Run ', Zone.Prose],
      ['gr', Zone.Code],
      ['ep', Zone.Code],
      [' on ', Zone.Prose],
      ['this', Zone.Muted],
    );
    expect(tokenized(cutSections([heading, body], 0)[0])).toMatchObject({
      text: 'Title\n\nRun grep on this',
      muted: [0, 5, 19, 23],
      code: [11, 15],
    });
  });
});
