import { describe, expect, it } from 'vitest';
import { findAcronyms } from './acronyms.ts';
import { definitionAt } from './definitions.ts';
import { MAX_SECTION_LENGTH, sectionEnd } from './section.ts';

describe('findAcronyms', () => {
  it.each([
    ['We tune a large language model (LLM) first.', 'LLM', 'large language model'],
    ['It uses RAG (retrieval-augmented generation).', 'RAG', 'retrieval-augmented generation'],
    ['Ask the Centers for Disease Control (CDC; see below).', 'CDC', 'Centers for Disease Control'],
    ['Two deep convolutional neural networks (CNNs) compete.', 'CNNs', 'convolutional neural networks'],
    ['Low-Rank Adaptation (LoRA) is cheap.', 'LoRA', 'Low-Rank Adaptation'],
    ['We use **Random Access Game** (**RAG**).', 'RAG', 'Random Access Game'],
    ['Our DMA (Dynamic Model\nAveraging) runs.', 'DMA', 'Dynamic Model\nAveraging'],
    ['TLS stands for Transport Layer Security.', 'TLS', 'Transport Layer Security'],
  ])('reads "%s"', (text, short, long) => {
    expect(findAcronyms(text)).toEqual([
      { short, long, shortStart: text.indexOf(short), longStart: text.indexOf(long) },
    ]);
  });

  it.each(['It runs on a phone (USB only).', 'We met in Austin (TX).', 'The GPU (which got hot) failed.'])(
    'finds nothing in "%s"',
    (text) => expect(findAcronyms(text)).toEqual([]),
  );
});

describe('definitionAt', () => {
  const explain = (text: string) => definitionAt(text, text.indexOf('Zorp'), text.indexOf('Zorp') + 4);

  it.each([
    [
      'Zorp is a tool that copies disks over the network. It is free.',
      'a tool that copies disks over the network',
    ],
    ['We chose Zorp, a queue for small messages, last year.', 'a queue for small messages'],
    ['They rely on Zorp (a format for packed images) instead.', 'a format for packed images'],
    [
      'A **Zorp** is\na lock from a U.S. firm, e.g. for files. It is old.',
      'a lock from a U.S. firm, e.g. for files',
    ],
    ['Zorp refers to the delay before a disk answers.', 'the delay before a disk answers'],
    [
      'Old rows are swept by a process called Zorp. It is slow.',
      'Old rows are swept by a process called Zorp',
    ],
  ])('quotes "%s"', (text, quote) => expect(explain(text)).toBe(quote));

  it.each([
    'The Zorp is a workhorse.',
    'Thanks to Zorp, the kernel drops packets in microseconds.',
    'However, with Zorp, a browser runs code at native speed.',
    'The handler then called Zorp to fetch the session.',
    'Zorp is a nightmare to operate in production.',
    'Zorp is a weak link in our pipeline.',
    'It goes to another address, called the Zorp endpoint.',
    'Zorp is one of the first sites to add this.',
    'Zorp is a great choice for most people.',
    'With Zorp, a user can log in from anywhere.',
    'The worst part of Zorp is the time that it takes to start.',
    'Bring a laptop, a Zorp, a cable for charging and a mouse.',
  ])('finds nothing in "%s"', (text) => expect(explain(text)).toBeNull());
});

describe('sectionEnd', () => {
  it('cuts after a paragraph, and keeps a short remainder', () => {
    const paragraph = `${'word '.repeat(199)}end\n\n`;
    expect(sectionEnd(paragraph.repeat(40), 0)).toBe(13 * paragraph.length);
    expect(sectionEnd(paragraph.repeat(17), 0)).toBe(17 * paragraph.length);
  });

  it('cuts text that has no spaces', () => {
    expect(sectionEnd('x'.repeat(100_000), 0)).toBeLessThanOrEqual(MAX_SECTION_LENGTH);
  });
});
