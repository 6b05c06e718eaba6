import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Gap, gapBefore } from './gaps.ts';
import { familyKey, termKey } from './key.ts';
import { tokenize, tokenText } from './tokenize.ts';

function words(text: string) {
  const tokens = tokenize(text);
  return tokens.starts.map((_, index) => tokenText(tokens, index));
}

describe('tokenize', () => {
  it.each(['C++', 'C++20', 'C#', '.NET', 'Node.js', 'I/O', 'GPT-4', 'Wi-Fi', 'USB-C', 'HTTP/2', 'R&D', '5G'])(
    'keeps %s whole',
    (name) => expect(words(`Use ${name}, or (${name}).`)).toEqual(['Use', name, 'or', name]),
  );

  it.each([
    ['100Wh at 60fps and 65W', ['100', 'Wh', 'at', '60', 'fps', 'and', '65', 'W']],
    ['a Rust-based C/C++ read/write tool', ['a', 'Rust', 'based', 'C', 'C++', 'read', 'write', 'tool']],
    ["haven't, don’t", ["haven't", 'don’t']],
    ['It ends.Next one...and 1,200.5', ['It', 'ends', 'Next', 'one', 'and', '1,200.5']],
    ['see https://example.com/tls.', ['see', 'https://example.com/tls']],
    ['Kuber\u00adnetes\u200b', ['Kuber\u00adnetes']],
  ])('divides %s', (text, expected) => expect(words(text)).toEqual(expected));

  it('gives ordered, non-empty spans of any text, which leave out no ASCII letter or digit', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.stringMatching(/^[aZs1 .+#/'&,:\u00ad-]{0,12}$/),
    );
    const property = fc.property(fc.array(piece), (pieces) => {
      const { text, starts, ends } = tokenize(pieces.join(''));
      let previous = 0;
      starts.forEach((start, index) => {
        expect(start).toBeGreaterThanOrEqual(previous);
        expect(text.slice(previous, start)).not.toMatch(/[a-zA-Z0-9]/);
        expect(ends[index]).toBeGreaterThan(start);
        expect(text.slice(start, ends[index])).not.toMatch(/[ \n\t]/);
        previous = ends[index];
      });
      expect(previous).toBeLessThanOrEqual(text.length);
      expect(text.slice(previous)).not.toMatch(/[a-zA-Z0-9]/);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('termKey', () => {
  it.each([
    ['zero-days', 'Zero Day'],
    ['Wi-Fi 7', 'wi fi 7'],
    ['GPT‑4', 'gpt 4'],
    ['APIs', 'API'],
    ["the kernel's", 'the kernel'],
    ['Moore’s law', "moore's laws"],
    ['libraries', 'library'],
    ['caches', 'cache'],
    ['cookies', 'cookie'],
    ['hashes', 'hash'],
    ['Bézier', 'bezier'],
    ['Kuber\u00adne\u200ctes', 'Kubernetes'],
  ])('folds %s and %s', (a, b) => expect(termKey(a)).toBe(termKey(b)));

  it.each([
    ['HTTPS', 'HTTP'],
    ['https', 'http'],
    ['C++', 'C'],
    ['C#', 'C'],
    ['.NET', 'net'],
  ])('keeps %s from %s', (a, b) => expect(termKey(a)).not.toBe(termKey(b)));

  it('keeps letter case under the exact rule', () => {
    expect(['LoRAs', 'LoRa', 'IT', 'it'].map((term) => termKey(term, 'exact'))).toEqual([
      'LoRA',
      'LoRa',
      'IT',
      'it',
    ]);
  });

  it('finds the family of a version', () => {
    const families = ['GPT-7o', 'DDR7', 'HTTP/4', 'C++29', 'S3', 'kernel'].map((term) =>
      familyKey(termKey(term)),
    );
    expect(families).toEqual(['gpt', 'ddr', 'http', 'c++', null, null]);
  });
});

it('tells gaps apart', () => {
  const tokens = tokenize('a b-c, e.g. d. E\nf\n\n5nm');
  const { Paragraph, Space, Hyphen, Pause, Sentence, None } = Gap;
  const gaps = tokens.starts.map((_, index) => gapBefore(tokens, index));
  expect(gaps).toEqual([Paragraph, Space, Hyphen, Pause, Pause, Sentence, Space, Paragraph, None]);
});
