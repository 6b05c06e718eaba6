import { rangeOf, type Mark } from '../labelling/mark.ts';
import { parentOf } from '../reading/elements.ts';

export interface Point {
  x: number;
  y: number;
}

/** The viewport box of each line of the mark. None if its words are gone, hidden or have become editable. */
export function linesOf(mark: Mark): DOMRect[] {
  const range = rangeOf(mark);
  if (!range) return [];
  const parent = (range.startContainer.parentElement ?? mark.paragraph.block.element) as HTMLElement;
  const isSeen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return isSeen && !parent.isContentEditable ? joinedLines(range) : [];
}

/** A range gives a box for each node that it touches. Those on one line become one. */
export function joinedLines(range: Range): DOMRect[] {
  const lines: DOMRect[] = [];
  for (const box of range.getClientRects()) {
    const last = lines.at(-1);
    if (box.width < 1) continue;
    if (last && Math.abs(last.bottom - box.bottom) < box.height / 2)
      lines[lines.length - 1] = union(last, box);
    else lines.push(box);
  }
  return lines;
}

export function union(a: DOMRect, b: DOMRect): DOMRect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return new DOMRect(x, y, Math.max(a.right, b.right) - x, Math.max(a.bottom, b.bottom) - y);
}

export const contains = (box: DOMRect, x: number, y: number): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** The topmost element at a point, as seen from the mark's own tree. Null outside the viewport. */
export function elementAt({ paragraph, found }: Mark, x: number, y: number): Element | null {
  const tree = (found?.place.startContainer ?? paragraph.block.element).getRootNode() as
    Document | ShadowRoot;
  return tree.elementFromPoint(x, y);
}

/** Whether `element` is the mark's own text, and not a header, a dialog or a box that has clipped it. */
export function isOwnText({ paragraph: { block } }: Mark, element: Element): boolean {
  return (
    block.pieces.some(({ node }) => (node.parentElement ?? parentOf(node)) === element) ||
    element === block.element ||
    (element.contains(block.element) && getComputedStyle(block.element).pointerEvents === 'none')
  );
}

/** All that `root` holds, seen or scrolled away. */
export function scrollBox(root: Element): DOMRect {
  let element = root;
  while (!element.clientWidth && parentOf(element)) element = parentOf(element)!;
  const box = element.getBoundingClientRect();
  return union(box, new DOMRect(box.x, box.y, element.scrollWidth, element.scrollHeight));
}

/** The lowest z-index that clears `elements`, and the dialog or popover around any of them. */
export function stackingOf(elements: Element[]): { zIndex: number; topLayer: Element | null } {
  const seen = new Set<Element>();
  let zIndex = 0;
  let topLayer = null;
  for (let element of elements as (Element | null)[]) {
    for (; element && !seen.has(element); element = parentOf(element)) {
      seen.add(element);
      const style = getComputedStyle(element);
      zIndex = Math.max(zIndex, Number(style.zIndex) || 0);
      if (style.position !== 'static' && element.matches(':modal,:popover-open')) topLayer = element;
    }
  }
  return { zIndex, topLayer };
}
