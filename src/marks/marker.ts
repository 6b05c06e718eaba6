import { askWorker } from '../platform/ask-worker.ts';
import type { Carry, Term } from '../platform/schemas.ts';
import type { MarkList } from '../platform/tab-messages.ts';
import { ArticleText } from './article-text.ts';
import type { Article } from './article.ts';
import { showCard } from './card-host.ts';
import { Overlay } from './overlay.ts';

interface Mark {
  term: Term;
  range: Range;
  surroundings: string;
}

/** Marks one article and opens its cards, until `signal` aborts. */
export class Marker {
  private state: MarkList['state'] = 'working';
  private readonly marks: Mark[] = [];
  private readonly overlay: Overlay;
  private card: AbortController | null = null;

  constructor(
    private readonly article: Article,
    private readonly signal: AbortSignal,
  ) {
    this.overlay = new Overlay(signal);
    const resizes = new ResizeObserver(() => this.draw());
    resizes.observe(document.documentElement);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      this.card?.abort();
    });
    addEventListener('click', (event) => this.onClick(event), { signal });
    void this.label();
  }

  list(): MarkList {
    const marks = this.marks.map(({ term, range }) => {
      const { x, y, width, height } = range.getClientRects()[0] ?? new DOMRect();
      return { text: term.text, rect: { x, y, width, height } };
    });
    return { state: this.state, marks };
  }

  private async label(): Promise<void> {
    const text = new ArticleText(this.article.blocks);
    let carry: Carry | null = null;
    for (const [index, offset] of text.sectionStarts.entries()) {
      const section = text.section(index);
      const labels: Awaited<ReturnType<typeof askWorker<'label'>>> = await askWorker('label', {
        section,
        index,
        carry,
      });
      if (this.signal.aborted) return;
      if ('off' in labels) return void (this.state = 'off');
      carry = labels.carry;
      for (const term of labels.marks) {
        const surroundings = section.text.slice(Math.max(0, term.start - 300), term.end + 300);
        this.marks.push({ term, range: text.range(offset + term.start, offset + term.end), surroundings });
      }
      this.draw();
    }
    this.state = 'done';
  }

  private draw(): void {
    this.overlay.draw(
      this.article.root,
      this.marks.map(({ range }) => range),
    );
  }

  private onClick({ isTrusted, clientX: x, clientY: y }: MouseEvent): void {
    if (!isTrusted) return;
    this.card?.abort();
    const isHit = (line: DOMRect): boolean =>
      x >= line.left && x <= line.right && y >= line.top && y <= line.bottom;
    const mark = this.marks.find(({ range }) => [...range.getClientRects()].some(isHit));
    if (mark)
      this.card = showCard(this.overlay.root, mark.range, {
        term: mark.term,
        type: 'open',
        surroundings: mark.surroundings,
      });
  }
}
