import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { placeCard } from './card-placement.ts';

const view = { x: 0, y: 0, width: 1000, height: 600 };
const termAt = (x: number, y: number) => ({ x, y, width: 50, height: 20 });

describe('placeCard', () => {
  it('goes below the term, or above it at the foot of the screen', () => {
    expect(placeCard(termAt(100, 100), 200, view)).toEqual({ x: 92, y: 128, width: 360, height: 200 });
    expect(placeCard(termAt(900, 500), 200, view)).toEqual({ x: 632, y: 292, width: 360, height: 200 });
  });

  it('shrinks to the larger side rather than cover the term', () => {
    expect(placeCard(termAt(100, 200), 500, view)).toMatchObject({ y: 228, height: 364 });
  });

  it('keeps to one side of its term as its height changes', () => {
    for (let y = 0; y <= 580; y += 10) {
      const sides = [120, 240, 360, 900].map((wanted) => placeCard(termAt(100, y), wanted, view).y > y);
      expect(new Set(sides).size).toBe(1);
    }
  });

  it('stays inside any screen that shows the term', () => {
    const size = fc.integer({ min: 60, max: 2000 });
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    const property = fc.property(size, size, size, share, share, (width, height, wanted, across, down) => {
      const term = termAt(Math.floor(across * (width - 50)), Math.floor(down * (height - 20)));
      const card = placeCard(term, wanted, { x: 0, y: 0, width, height });
      const margins = [card.x, card.y, width - card.x - card.width, height - card.y - card.height];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(8);
    });
    fc.assert(property, { seed: 1 });
  });
});
