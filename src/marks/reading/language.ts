import type { Block } from './block.ts';

/** Pages often declare the wrong language, so their small words decide. */
const ENGLISH =
  /\b(?:the|and|that|with|this|from|are|which|you|have|has|it|to|of|for|be|can|not|by|on|when)\b/gi;
const FOREIGN =
  / (?:der|und|das|ist|nicht|mit|les?|la|des|est|une?|el|los|que|del|een|het|van|che|di|para|och|att|nie|bir|yang)(?= )|[\u0400-\u1dff\u3040-\ud7a3]{2,}/g;

/** English prose has one of those words in about 25 characters; other languages have next to none. */
const CHARACTERS_PER_ENGLISH_WORD = 110;
const SAMPLED_BLOCKS = 16;
const SAMPLE_LENGTH = 400;

const count = (text: string, words: RegExp): number => text.match(words)?.length ?? 0;

export function isEnglish(paragraphs: Block[]): boolean {
  const step = Math.ceil(paragraphs.length / SAMPLED_BLOCKS);
  const sample = paragraphs
    .filter((_, index) => index % step === 0)
    .map(({ text }) => text.slice(0, SAMPLE_LENGTH))
    .join(' ');
  return count(sample, ENGLISH) * CHARACTERS_PER_ENGLISH_WORD >= sample.length;
}

/** For a paragraph within an English page, such as a quotation or a reply in a thread. */
export function isForeign({ text }: Block): boolean {
  const foreign = count(text, FOREIGN);
  return foreign > 1 && foreign > count(text, ENGLISH);
}
