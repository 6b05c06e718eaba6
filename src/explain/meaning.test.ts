import { expect, it } from 'vitest';
import { builtModel } from '../cli/built.ts';
import { meaningOf, otherMeanings } from './meaning.ts';

const model = builtModel();

it('links the terms inside a definition, in the sense that it means, and loses no text', () => {
  const { definition } = meaningOf(model, 'ebpf@systems')!;
  expect(definition.map(({ text }) => text).join('')).toBe(
    model.glossary.text(model.glossary.find('ebpf@systems')).definition,
  );
  expect(definition).toContainEqual({ text: 'kernel', sense: 'kernel@systems' });
});

it('has no meaning for a name from another model', () => {
  expect(meaningOf(model, 'no such term@web')).toBeNull();
});

it('lists the other senses of a spelling', () => {
  const senses = otherMeanings(model, 'transformer', ['transformer@ai']).map(({ sense }) => sense);
  expect(senses).toContain('transformer@energy');
  expect(senses).not.toContain('transformer@ai');
});
