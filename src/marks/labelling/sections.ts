import type { Term } from '../../platform/schemas.ts';
import { sectionEnd, type Section } from '../../text/section.ts';
import { tokenize } from '../../text/tokenize.ts';
import type { Block } from '../reading/block.ts';
import { Zone } from '../reading/elements.ts';
import { isForeign } from '../reading/language.ts';
import type { Paragraph } from './mark.ts';

/** A paragraph as it was when its section was cut. `at` is negative if it began in the section before. */
interface Part {
  paragraph: Paragraph;
  block: Block;
  at: number;
}

export interface PageSection {
  /** Its place in the article, by which the engine tells how long ago a term was marked. */
  index: number;
  text: string;
  parts: Part[];
  /** The worker's answer, once it has come. */
  labels?: { muted: Term[]; unmarked: Term[] };
}

const BREAK = '\n\n';

/** Cuts paragraphs into sections, just as `termlight label` cuts a file with a blank line between them. */
export function cutSections(paragraphs: Paragraph[], firstIndex: number): PageSection[] {
  const whole = paragraphs.map(({ block }) => block.text).join(BREAK);
  const sections: PageSection[] = [];
  for (let start = 0, next = 0, offset = 0; start < whole.length;) {
    const end = sectionEnd(whole, start);
    const parts: Part[] = [];
    while (next < paragraphs.length && offset < end) {
      const paragraph = paragraphs[next];
      const { block } = paragraph;
      parts.push({ paragraph, block, at: offset - start });
      paragraph.isCut = true;
      if (offset + block.text.length > end) break;
      offset += block.text.length + BREAK.length;
      next++;
    }
    sections.push({ index: firstIndex + sections.length, text: whole.slice(start, end), parts });
    start = end;
  }
  return sections;
}

/** The section as the engine takes it. */
export function tokenized({ text, parts }: PageSection): Section {
  const muted: number[] = [];
  const code: number[] = [];
  for (const { block, at } of parts) {
    const isMuted = isForeign(block);
    for (const piece of block.pieces) {
      const zone = isMuted ? Zone.Muted : piece.zone;
      if (zone === Zone.Prose) continue;
      const start = Math.max(0, at + piece.start);
      const end = Math.min(text.length, at + piece.end);
      if (start >= end) continue;
      const ranges = zone === Zone.Muted ? muted : code;
      if (ranges.at(-1) === start) ranges.pop();
      else ranges.push(start);
      ranges.push(end);
    }
  }
  return { ...tokenize(text), muted, code };
}
