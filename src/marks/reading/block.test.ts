import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Zone } from './elements.ts';
import { addPiece, blockOffset, placeOf, type Block } from './block.ts';

function blockOf(...texts: string[]): Block {
  const block: Block = { element: {} as Element, text: '', pieces: [], proseLength: 0 };
  for (const data of texts) addPiece(block, { data } as Text, data, 0, Zone.Prose);
  return block;
}

describe('a block', () => {
  it('finds a term across nodes and collapsed spaces', () => {
    const block = blockOf('a\n    Bloom\t fil', 'ter here');
    expect(block.text).toBe('a Bloom filter here');
    expect(placeOf(block, 2, 14)).toEqual({
      startContainer: { data: 'a\n    Bloom\t fil' },
      startOffset: 6,
      endContainer: { data: 'ter here' },
      endOffset: 3,
    });
  });

  it('finds nothing once the page has changed the node', () => {
    const block = blockOf('an eBPF probe');
    block.pieces[0].node.data = 'the eBPF probe';
    expect(placeOf(block, 3, 7)).toBeNull();
  });

  it('maps every word to its node and back', () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'é', '😀', ' ', '\n', '\t'), minLength: 1 });
    const property = fc.property(text, (data) => {
      const block = blockOf(data);
      for (const { 0: word, index } of block.text.matchAll(/\S+/g)) {
        const { startOffset, endOffset } = placeOf(block, index, index + word.length)!;
        expect(data.slice(startOffset, endOffset)).toBe(word);
        expect(blockOffset(block.pieces[0], startOffset)).toBe(index);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
