import { askWorker } from '../../platform/ask-worker.ts';
import type { Carry, Term } from '../../platform/schemas.ts';
import type { Labels, WorkerReplies } from '../../platform/worker-messages.ts';
import type { Block } from '../reading/block.ts';
import type { Mark, Paragraph } from './mark.ts';
import { carryOver } from './paragraphs.ts';
import { cutSections, tokenized, type PageSection } from './sections.ts';

/** Past this many marks, the rest of a page is not labelled. */
export const MAX_MARKS = 20_000;

/** An article's paragraphs, sections and marks, kept in step with the page. */
export class Labeller {
  paragraphs: Paragraph[] = [];
  /** The sections that were cut together: at first all of them, then those of each addition. */
  runs: PageSection[][] = [];
  carry: Carry | null = null;
  markCount = 0;

  get sections(): PageSection[] {
    return this.runs.flat();
  }

  get marks(): Mark[] {
    return this.paragraphs.flatMap(({ marks }) => marks);
  }

  get pending(): PageSection[] {
    return this.markCount < MAX_MARKS ? this.sections.filter(({ labels }) => !labels) : [];
  }

  /** Takes a new reading of the page. Returns the share of the old text that is still there. */
  update(blocks: Block[]): number {
    const lengthOf = (some: Paragraph[]): number =>
      some.reduce((sum, { block }) => sum + block.text.length, 0);
    const oldLength = lengthOf(this.paragraphs);
    this.paragraphs = carryOver(this.paragraphs, blocks);
    const kept = new Set(oldLength ? this.paragraphs.filter(({ isCut }) => isCut) : []);
    for (const section of this.sections)
      section.parts = section.parts.filter(({ paragraph }) => kept.has(paragraph));

    const added = this.paragraphs.filter(({ isCut }) => !isCut);
    const before = this.paragraphs[this.paragraphs.indexOf(added[0]) - 1];
    const neighbour =
      before && this.sections.findLast(({ parts }) => parts.some((part) => part.paragraph === before));
    this.runs = [
      ...this.runs,
      cutSections(added, neighbour ? neighbour.index + Number(lengthOf(added) > 1000) : 0),
    ]
      .map((run) => run.filter(({ parts }) => parts.length > 0))
      .filter((run) => run.length > 0);

    if (this.carry) {
      // A term whose mark has left the page may be marked again.
      const { marks } = this;
      const ids = new Set(marks.map(({ term }) => term.sense ?? term.term));
      this.markCount = marks.length;
      this.carry = kept.size
        ? { ...this.carry, marked: this.carry.marked.filter(([id]) => ids.has(id)) }
        : null;
    }
    return oldLength && lengthOf([...kept]) / oldLength;
  }

  async label(section: PageSection): Promise<WorkerReplies['label']> {
    const reply = await askWorker('label', {
      section: tokenized(section),
      index: section.index,
      carry: this.carry,
    });
    if (!('off' in reply) && this.sections.includes(section)) this.#take(section, reply);
    return reply;
  }

  #take(section: PageSection, { marks, muted, unmarked, carry }: Labels): void {
    section.labels = { muted, unmarked };
    this.carry = carry;
    for (const term of marks) this.#place(section, term);
  }

  #place({ parts }: PageSection, term: Term): void {
    const part = parts.findLast(({ at }) => at <= term.start);
    if (!part) return;
    const { paragraph, block, at } = part;
    const before = term.start - at;
    const after = block.text.length - (term.end - at);
    const overlaps = (mark: Mark): boolean =>
      mark.before < before + term.text.length && before < mark.before + mark.term.text.length;
    if (after < 0 || paragraph.marks.some(overlaps)) return;
    paragraph.marks.splice(paragraph.marks.findLastIndex((mark) => mark.before < before) + 1, 0, {
      term,
      paragraph,
      before,
      after,
    });
    this.markCount++;
  }
}
