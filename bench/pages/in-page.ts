import { findArticle } from '../../src/marks/reading/article.ts';
import { Outliner } from '../../src/marks/reading/outline.ts';
import { inSlices } from '../../src/platform/slices.ts';
import type { MarkList } from '../../src/platform/tab-messages.ts';

/** What the check of the saved pages runs inside each of them. */
export const inPage = {
  /** The text that the content script reads, by the same code, and the code blocks that it skips on purpose. */
  async texts(): Promise<{ read: string; code: string }> {
    const { article } = await inSlices(findArticle(new Outliner(), document.body));
    return {
      read: typeof article === 'string' ? '' : article.blocks.map(({ text }) => text).join('\n'),
      code: [...document.querySelectorAll('pre')].map(({ innerText }) => innerText).join('\n'),
    };
  },

  /** The page's own markup, and where each of its elements lies. */
  snapshot(): { markup: string; layout: string } {
    const { documentElement: root } = document;
    // What the page itself animates would differ between any two loads.
    for (const animation of document.getAnimations()) animation.cancel();
    const own = [...root.querySelectorAll(':not([data-termlight], svg *)')];
    const boxes = own.map((element) => JSON.stringify(element.getBoundingClientRect()));
    return {
      markup: root.outerHTML.replace('<div data-termlight=""></div>', ''),
      layout: String([root.scrollWidth, root.scrollHeight, boxes]),
    };
  },

  /** The text just before and just after each mark, found from its box alone. */
  contexts(marks: MarkList['marks']): string[][] {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    const range = new Range();
    return marks.map(({ text, rect }) => {
      const start = text.slice(0, 2);
      for (const node of nodes) {
        for (let at = node.data.indexOf(start); at >= 0; at = node.data.indexOf(start, at + 1)) {
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          const { x, y } = range.getBoundingClientRect();
          if (Math.hypot(x - rect.x, y - rect.y) > 1) continue;
          range.setStart(node.parentElement!.closest('p,li,td,dd,pre,div,body')!, 0);
          const { textContent } = range.startContainer as Element;
          const offset = range.toString().length - 1;
          const end = offset + text.length;
          return [textContent.slice(Math.max(0, offset - 40), end), textContent.slice(offset, end + 40)];
        }
      }
      return [];
    });
  },
};
