import { countBelow, type Passage, type Span } from '../model/passage.ts';

/** `WholeCode` is a piece of inline code with nothing else in it. */
export enum Placement {
  Prose,
  Muted,
  Code,
  WholeCode,
}

/** Where a span stands, by a section's `muted` and `code` ranges. */
export function placementOf(
  { starts, ends }: Passage,
  muted: number[],
  code: number[],
  { first, last }: Span,
): Placement {
  const start = starts[first];
  const end = ends[last];
  if (overlappingRange(muted, start, end) >= 0) return Placement.Muted;
  const range = overlappingRange(code, start, end);
  if (range < 0) return Placement.Prose;
  return code[range] === start && code[range + 1] === end ? Placement.WholeCode : Placement.Code;
}

function overlappingRange(ranges: number[], start: number, end: number): number {
  // The range that holds `start`, or else the next one.
  const range = countBelow(ranges, start + 1) & ~1;
  return range < ranges.length && ranges[range] < end ? range : -1;
}
