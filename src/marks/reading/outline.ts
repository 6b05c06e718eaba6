import { addPiece, type Block } from './block.ts';
import { flowOf, isShown, parentOf, zoneOf, type Zone } from './elements.ts';

/** An element that holds the blocks from index `from` up to `to`. */
export interface Container {
  element: Element;
  from: number;
  to: number;
}

/** All the text that a page shows, in reading order. */
export interface Outline {
  blocks: Block[];
  /** Each comes before those around it. */
  containers: Container[];
  shadowRoots: ShadowRoot[];
  /** Characters in all blocks. */
  length: number;
  /** Whether a `<pre>` was left out. */
  hasCode: boolean;
}

/** Reading pauses at each `yield`, so that its caller can let the page run. */
export type Steps<Result> = Generator<void, Result>;

/** About 800,000 words. The rest of a longer page is not read. */
export const MAX_LENGTH = 5_000_000;
const MAX_DEPTH = 500;
/** Finding a mark's place takes time in proportion to its block. */
const MAX_BLOCK_LENGTH = 20_000;
const NODES_PER_STEP = 200;
const LONG_TEXT = 4000;
/** A paragraph of plain text, or as much of one as makes a piece. */
const PLAIN_PART = /[^]{1,4000}?(?:(\n\s*\n)|$)|[^]{1,4000}\S{0,99}/g;

/** Reads pages, and remembers each paragraph until it is told of a change there. */
export class OutlineReader {
  #known = new WeakMap<Node, Block>();

  forget(changed?: Node): void {
    if (!changed) this.#known = new WeakMap();
    const start = changed instanceof ShadowRoot ? changed.host : (changed as Element | undefined);
    for (let node = start ?? null; node; node = parentOf(node)) this.#known.delete(node);
  }

  /** With `readsCode`, a `<pre>` counts as prose, as it does in a text file or an RFC. */
  *read(root: Element, readsCode: boolean): Steps<Outline> {
    const outline: Outline = { blocks: [], containers: [], shadowRoots: [], length: 0, hasCode: false };
    const { blocks } = outline;
    const known = this.#known;
    let open: Block | null = null;
    let nodes = 0;
    let hidden = 0;

    const addText = (node: Text, raw: string, from: number, element: Element, zone: Zone): void => {
      const endsInSpace = !open || open.pieces.at(-1)!.raw.at(-1)! <= ' ';
      const indent = endsInSpace ? raw.search(/[^ \t\n\r]/) : 0;
      if (indent < 0 || !raw) return;
      if (!open || (endsInSpace && open.text.length > MAX_BLOCK_LENGTH))
        blocks.push((open = { element, text: '', pieces: [], proseLength: 0 }));
      addPiece(open, node, raw.slice(indent), from + indent, zone);
      outline.length += raw.length - indent;
    };

    function* readChildren(parent: Element, holder: Element, zone: Zone, depth: number): Steps<void> {
      const { shadowRoot } = parent;
      if (shadowRoot) outline.shadowRoots.push(shadowRoot);
      const slotted = parent instanceof HTMLSlotElement ? parent.assignedNodes().values() : null;
      const nextSlotted = (): Node | undefined => slotted?.next().value;
      let node: Node | null | undefined = nextSlotted() ?? (shadowRoot ?? parent).firstChild;
      for (; node && outline.length < MAX_LENGTH; node = slotted ? nextSlotted() : node.nextSibling) {
        if (++nodes % NODES_PER_STEP === 0) yield;
        const { nodeType } = node;
        if (nodeType === Node.TEXT_NODE) {
          const { data } = node as Text;
          if (data.length < LONG_TEXT && !readsCode) addText(node as Text, data, 0, holder, zone);
          else {
            for (const { 0: part, 1: blankLine, index } of data.matchAll(PLAIN_PART)) {
              addText(node as Text, part, index, holder, zone);
              if (blankLine) open = null;
              if (outline.length >= MAX_LENGTH) break;
              yield;
            }
          }
        }
        if (nodeType !== Node.ELEMENT_NODE || depth > MAX_DEPTH) continue;

        const element = node as Element;
        const tag = element.localName;
        const isCode = tag === 'pre' && !readsCode;
        outline.hasCode ||= isCode;
        if (tag === 'br') {
          // Older pages part their paragraphs with two of these.
          if (open && (open.text.length > MAX_BLOCK_LENGTH || /\n ?$/.test(open.text.slice(-2)))) open = null;
          else if (open) open.text += '\n';
          continue;
        }
        const flow = isCode ? 'wall' : flowOf(element, tag);
        if (flow === 'gap' && open) open.text += '…';
        if (flow === 'wall' || flow === 'block') open = null;
        if (flow !== 'inline' && flow !== 'block') continue;
        if (!isShown(element)) hidden++;
        else if (flow === 'inline')
          yield* readChildren(element, holder, zoneOf(element, tag, zone), depth + 1);
        else {
          const from = blocks.length;
          const block = known.get(element);
          if (block) {
            blocks.push(block);
            outline.length += block.text.length;
          } else {
            // Styles can show hidden text with no change to its nodes, and a shadow root must be met to be watched.
            const unsure = hidden + outline.shadowRoots.length;
            const containersBefore = outline.containers.length;
            yield* readChildren(element, element, zoneOf(element, tag, zone), depth + 1);
            open = null;
            const isParagraph = blocks.length === from + 1 && outline.containers.length === containersBefore;
            if (isParagraph && !readsCode && unsure === hidden + outline.shadowRoots.length)
              known.set(element, blocks[from]);
          }
          if (blocks.length > from) outline.containers.push({ element, from, to: blocks.length });
        }
      }
    }

    yield* readChildren(root, root, 'prose', 0);
    outline.containers.push({ element: root, from: 0, to: blocks.length });
    return outline;
  }
}
