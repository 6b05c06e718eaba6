import { HOST_ATTRIBUTE } from '../marks/drawing/host.ts';

/** More changes than this in `STORM_MS`, or 10,000 a second, make a page too busy to follow. */
const MAX_CHANGES = 50_000;
const STORM_MS = 5000;
const CALM_MS = 200;
/** A change to fewer characters than this is a clock, a counter or a label. */
const PROSE_LENGTH = 60;

interface ChangeHandlers {
  /** Called for each node whose text or children changed. */
  onEdit(node: Node): void;
  /**
   * Called once for each batch. `hasProse` tells that it brought or changed more than a few words, and
   * `isRestless` that it came close behind the one before.
   */
  onBatch(hasProse: boolean, isRestless: boolean): void;
  onStorm(): void;
}

/** Follows a page's own changes to its nodes. */
export class Changes {
  readonly #observer = new MutationObserver((records) => this.#take(records));
  #lastBatch = -Infinity;
  #count = 0;
  #countedSince = 0;

  constructor(private readonly handlers: ChangeHandlers) {}

  watch(tree: Node): void {
    this.#observer.observe(tree, { subtree: true, childList: true, characterData: true, attributes: true });
  }

  stop(): void {
    this.#observer.disconnect();
  }

  #take(records: MutationRecord[]): void {
    if (
      records.every(({ addedNodes: [node] }) => (node as Element | undefined)?.hasAttribute?.(HOST_ATTRIBUTE))
    )
      return;
    const now = performance.now();
    if (now - this.#countedSince > STORM_MS) [this.#count, this.#countedSince] = [0, now];
    // One large batch is a page being built, not a storm.
    this.#count += Math.min(records.length, MAX_CHANGES / 10);
    if (this.#count > MAX_CHANGES) return this.handlers.onStorm();

    let hasProse = false;
    const edited = new Set<Node>();
    for (const record of records) {
      const { type, target } = record;
      if (type === 'attributes') hasProse ||= /^(?:open|hidden|contenteditable)$/.test(record.attributeName!);
      else {
        edited.add(target);
        hasProse ||= type === 'childList' ? [...record.addedNodes].some(isProse) : isProse(target);
      }
    }
    for (const node of edited) this.handlers.onEdit(node);
    this.handlers.onBatch(hasProse, now - this.#lastBatch < CALM_MS);
    this.#lastBatch = now;
  }
}

const isProse = (node: Node): boolean =>
  (node.textContent?.length ?? 0) >= PROSE_LENGTH || Boolean((node as Element).shadowRoot);
