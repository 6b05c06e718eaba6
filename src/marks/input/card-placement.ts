interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const WIDTH = 360;
const MARGIN = 8;
/** With less room than this on either side of its term, the card covers the term rather than shrink. */
const MIN_HEIGHT = 180;
/** With this much room below its term, the card goes there even if there is more above. */
const AMPLE_HEIGHT = 340;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/**
 * Where a card that would like to be `wanted` high goes: below its term, else above, and inside `view`.
 * The side does not depend on `wanted`, so a card that grows or shrinks does not jump across its term.
 */
export function placeCard(term: Box, wanted: number, view: Box): Box {
  const width = Math.min(WIDTH, view.width - 2 * MARGIN);
  const x = clamp(term.x - MARGIN, view.x + MARGIN, view.x + view.width - MARGIN - width);
  const above = term.y - view.y - 2 * MARGIN;
  const below = view.height - above - term.height - 4 * MARGIN;
  const isBelow = below >= Math.min(above, AMPLE_HEIGHT);
  const room = isBelow ? below : above;
  if (room < Math.min(wanted, MIN_HEIGHT)) {
    const height = Math.min(wanted, view.height - 2 * MARGIN);
    return { x, y: view.y + (view.height - height) / 2, width, height };
  }
  const height = Math.min(wanted, room);
  return { x, y: isBelow ? term.y + term.height + MARGIN : term.y - MARGIN - height, width, height };
}
