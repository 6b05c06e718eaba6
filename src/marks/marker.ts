import { afterLayout } from './drawing/frames.ts';
import { createHost, type Host } from './drawing/host.ts';
import { sectionsNear } from './drawing/nearby.ts';
import type { MarkStyle } from './drawing/overlay.ts';
import { Painter, type View } from './drawing/painter.ts';
import { Controls } from './input/controls.ts';
import { Labeller } from './labelling/labeller.ts';
import type { Mark } from './labelling/mark.ts';
import type { PageSection } from './labelling/sections.ts';
import type { Article } from './reading/article.ts';
import type { Off } from '../platform/sites.ts';

interface Listener {
  /** The marks have changed, or the worker would not or could not label a section. */
  onLabels?(problem: Off | 'failed' | null): void;
  onView?(view: View): void;
  /** While this is true, no section is sent to the worker. */
  isResting?(): boolean;
}

/** Marks an article and opens its cards, until `signal` aborts. */
export class Marker {
  labeller = new Labeller();
  roots: Element[] = [];
  style: MarkStyle = 'dotted';
  readonly host: Host;
  readonly painter: Painter;
  readonly controls: Controls;
  #isLabelling = false;

  constructor(
    private readonly signal: AbortSignal,
    private readonly listener: Listener = {},
  ) {
    this.host = createHost(signal);
    this.painter = new Painter(this, this.host, signal);
    this.controls = new Controls(this, signal);
  }

  /** Takes a new reading of the page. Marks stay on the text that stays, unless it is now another article. */
  show({ roots, blocks }: Article, hasNavigated = false): void {
    const hadText = this.labeller.paragraphs.length > 0;
    if (this.labeller.update(blocks) < 0.5 && hadText && hasNavigated) {
      this.clear();
      this.labeller.update(blocks);
    }
    this.roots = roots;
    this.painter.repaint();
    void this.#labelAll();
  }

  remove({ term, paragraph }: Mark): void {
    paragraph.marks = paragraph.marks.filter((mark) => mark.term !== term);
    this.labeller.markCount--;
    this.listener.onLabels?.(null);
    this.painter.repaint();
  }

  clear(): void {
    this.controls.dismiss();
    this.labeller = new Labeller();
  }

  onPaint(view: View): void {
    this.controls.follow();
    this.listener.onView?.(view);
  }

  async #labelAll(): Promise<void> {
    if (this.#isLabelling) return;
    this.#isLabelling = true;
    while (this.labeller.pending.length > 0 && !this.signal.aborted && !this.listener.isResting?.()) {
      if (this.#mustMeasure() && !document.hidden) await new Promise<void>((resolve) => afterLayout(resolve));
      const section = this.#nextSection();
      if (!section) break;
      const reply = await this.labeller.label(section).catch(() => ({ off: 'failed' as const }));
      if (this.signal.aborted) break;
      this.listener.onLabels?.('off' in reply ? reply.off : null);
      if ('off' in reply) break;
      this.style = reply.markStyle;
      if (this.painter.near.includes(section)) this.painter.paint();
    }
    this.#isLabelling = false;
  }

  /** A page that has just loaded with no anchor is at its top, which saves waiting for its first layout. */
  #mustMeasure(): boolean {
    const { pending, carry } = this.labeller;
    return pending.length > 1 && !carry && (location.hash !== '' || document.readyState === 'complete');
  }

  /** Those in view go first, then the rest from the top. */
  #nextSection(): PageSection | undefined {
    const { pending } = this.labeller;
    const near = this.#mustMeasure() ? sectionsNear(pending, 0) : this.painter.near;
    return near.find((section) => pending.includes(section)) ?? pending[0];
  }
}
