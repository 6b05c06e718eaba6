import { rangeAt } from '../labelling/mark.ts';
import type { PageSection } from '../labelling/sections.ts';
import { placeOf } from '../reading/block.ts';

/**
 * Those of `run` that lie within `margin` pixels of the viewport. Its sections follow each other in the page,
 * so a stretch whose two ends lie off one side is left out whole, and a long page costs little more than a short one.
 */
export function sectionsNear(run: PageSection[], margin: number): PageSection[] {
  if (run.length === 0) return run;
  const ends = [topAt(run[0], 0), topAt(run.at(-1)!, run.at(-1)!.text.length)];
  const isOff = Math.min(...ends) > innerHeight + margin || Math.max(...ends) < -margin;
  if (isOff && !crossesColumns(run)) return [];
  const half = run.length >> 1;
  return half ? [run.slice(0, half), run.slice(half)].flatMap((part) => sectionsNear(part, margin)) : run;
}

/** Between two ends that stand side by side, the text may run to any height. */
function crossesColumns(run: PageSection[]): boolean {
  const [first, last] = [run[0].parts[0], run.at(-1)!.parts.at(-1)!].map(({ paragraph }) =>
    paragraph.block.element.getBoundingClientRect(),
  );
  return first.right < last.left || last.right < first.left;
}

/** Where in the viewport a section's text starts, with `offset` 0, or ends. */
function topAt({ parts }: PageSection, offset: number): number {
  const { paragraph, at } = parts.at(offset ? -1 : 0)!;
  const { block } = paragraph;
  const start = Math.max(0, Math.min(offset - at, block.pieces.at(-1)!.end - 2));
  const box = rangeAt(placeOf(block, start, start + 1))?.getClientRects()[0];
  const { top, bottom } = box ?? block.element.getBoundingClientRect();
  return offset ? bottom : top;
}
