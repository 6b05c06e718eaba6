import { addPiece, type Block } from './block.ts';
import { Flow, flowOf, isShown, Zone, zoneOf } from './elements.ts';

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

/** An element whose children are being read. */
interface Level {
  outer: Level | null;
  depth: number;
  /** The nearest block element, which may be this one. */
  holder: Element;
  zone: Zone;
  /** The next child, and those after it if they are a slot's. */
  child: Node | null | undefined;
  slotted: Node[] | null;
  /** The number of blocks, and of things that spoil a paragraph, as it was entered. */
  from: number;
  spoilers: number;
}

/** About 800,000 words. The rest of a longer page is not read. */
export const MAX_LENGTH = 5_000_000;
const MAX_DEPTH = 500;
/** Finding a mark's place takes time in proportion to its block. */
const MAX_BLOCK_LENGTH = 20_000;
/** As in `Node`, where each use would be a look-up. */
const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const NODES_PER_STEP = 200;
const LONG_TEXT = 4000;
/** A paragraph of plain text, or as much of one as makes a piece. */
const PLAIN_PART = /[^]{1,4000}?(?:(\n\s*\n)|$)|[^]{1,4000}\S{0,99}/g;

/** One reading of a page's nodes, as they are drawn. `known` has the paragraphs that need not be read again. */
export class Walk {
  readonly #outline: Outline = { blocks: [], containers: [], shadowRoots: [], length: 0, hasCode: false };
  readonly #known: WeakMap<Node, Block>;
  readonly #readsCode: boolean;
  #open: Block | null = null;
  #endsInSpace = true;
  /** Counts inner blocks; hidden elements, which styles alone can show; and shadow roots, which must be met to be watched. */
  #spoilers = 0;

  constructor(known: WeakMap<Node, Block>, readsCode: boolean) {
    this.#known = known;
    this.#readsCode = readsCode;
  }

  /** Pauses at each `yield`, so that its caller can let the page run. */
  *steps(root: Element): Generator<void, Outline> {
    const outline = this.#outline;
    let level = this.#enter(root, null, root, Zone.Prose);
    for (let nodes = 1; ; nodes++) {
      if (nodes % NODES_PER_STEP === 0) yield;
      const node = outline.length < MAX_LENGTH && level.child;
      if (node) {
        level.child = level.slotted ? level.slotted.pop() : node.nextSibling;
        const { nodeType } = node;
        if (nodeType === ELEMENT_NODE && level.depth <= MAX_DEPTH) level = this.#meet(node as Element, level);
        if (nodeType !== TEXT_NODE) continue;
        const { data } = node as Text;
        if (data.length < LONG_TEXT && !this.#readsCode) this.#addText(node as Text, data, 0, level);
        else yield* this.#addPlainText(node as Text, level);
      } else if (level.outer) {
        if (level.holder !== level.outer.holder) this.#leaveBlock(level);
        level = level.outer;
      } else break;
    }
    outline.containers.push({ element: root, from: 0, to: outline.blocks.length });
    return outline;
  }

  /** Returns the element's own level if its children are to be read, and else `level`. */
  #meet(element: Element, level: Level): Level {
    const open = this.#open;
    const tag = element.localName;
    if (tag === 'br') {
      // Older pages part their paragraphs with two of these.
      if (open && (open.text.length > MAX_BLOCK_LENGTH || /\n ?$/.test(open.text.slice(-2))))
        this.#open = null;
      else if (open) open.text += '\n';
      return level;
    }
    const isCode = tag === 'pre' && !this.#readsCode;
    this.#outline.hasCode ||= isCode;
    const { role } = element;
    const flow = isCode ? Flow.Wall : flowOf(element, tag, role);
    if (flow === Flow.Gap && open) open.text += '…';
    if (flow === Flow.Wall || flow === Flow.Block) this.#open = null;
    if (flow > Flow.Inline) return level;
    if (!isShown(element)) {
      this.#spoilers++;
      return level;
    }
    const block = flow === Flow.Block && this.#known.get(element);
    if (!block) {
      const holder = flow === Flow.Block ? element : level.holder;
      return this.#enter(element, level, holder, zoneOf(element, tag, role, level.zone));
    }
    this.#outline.length += block.text.length;
    this.#contain(element, this.#outline.blocks.push(block) - 1);
    return level;
  }

  #enter(element: Element, outer: Level | null, holder: Element, zone: Zone): Level {
    const { shadowRoot } = element;
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes().reverse() : null;
    const slotted = assigned?.length ? assigned : null;
    const child = slotted ? slotted.pop() : (shadowRoot ?? element).firstChild;
    const from = this.#outline.blocks.length;
    const spoilers = this.#spoilers;
    if (shadowRoot) {
      this.#outline.shadowRoots.push(shadowRoot);
      this.#spoilers++;
    }
    return { outer, depth: outer ? outer.depth + 1 : 0, holder, zone, child, slotted, from, spoilers };
  }

  #leaveBlock({ holder, from, spoilers }: Level): void {
    const { blocks } = this.#outline;
    this.#open = null;
    const isParagraph = blocks.length === from + 1 && spoilers === this.#spoilers;
    if (isParagraph && !this.#readsCode) this.#known.set(holder, blocks[from]);
    if (blocks.length > from) this.#contain(holder, from);
  }

  #contain(element: Element, from: number): void {
    this.#outline.containers.push({ element, from, to: this.#outline.blocks.length });
    this.#spoilers++;
  }

  #addText(node: Text, raw: string, from: number, { holder, zone }: Level): void {
    const endsInSpace = !this.#open || this.#endsInSpace;
    const indent = endsInSpace ? raw.search(/[^ \t\n\r]/) : 0;
    if (indent < 0 || !raw) return;
    if (!this.#open || (endsInSpace && this.#open.text.length > MAX_BLOCK_LENGTH))
      this.#outline.blocks.push((this.#open = { element: holder, text: '', pieces: [], proseLength: 0 }));
    addPiece(this.#open, node, raw.slice(indent), from + indent, zone);
    this.#endsInSpace = raw.at(-1)! <= ' ';
    this.#outline.length += raw.length - indent;
  }

  *#addPlainText(node: Text, level: Level): Generator<void> {
    for (const { 0: part, 1: blankLine, index } of node.data.matchAll(PLAIN_PART)) {
      this.#addText(node, part, index, level);
      if (blankLine) this.#open = null;
      if (this.#outline.length >= MAX_LENGTH) break;
      yield;
    }
  }
}
