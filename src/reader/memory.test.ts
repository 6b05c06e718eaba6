import { expect, it } from 'vitest';
import { Column, emptyMemory, recall, remember } from './memory.ts';

it('keeps every row as it grows, and through a structured clone', () => {
  const memory = emptyMemory();
  const ids = Array.from({ length: 5000 }, (_, index) => `term ${index}`);
  ids.forEach((id, index) => (remember(memory, id)[Column.DaysWanted] = index));
  const stored = structuredClone(memory);
  expect(ids.map((id) => recall(stored, id)?.[Column.DaysWanted])).toEqual(ids.map((_, index) => index));
  expect(recall(stored, 'another term')).toBeNull();
  expect(stored.size).toBe(5000);
});
