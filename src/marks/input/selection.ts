import { plainSection, type Section } from '../../text/section.ts';
import { tokenized, type PageSection } from '../labelling/sections.ts';
import { blockOffset } from '../reading/block.ts';
import { parentOf } from '../reading/elements.ts';
import type { Anchor } from './card.ts';

/** Selected text, within the words around it. */
export interface Selected {
  section: Section;
  start: number;
  end: number;
  anchor: Anchor;
}

/** Of a longer selection, only the start is looked up. */
const MAX_SELECTED = 200;
const CONTEXT_LENGTH = 1500;

export function readSelection(sections: PageSection[]): Selected | null {
  const field = document.activeElement;
  if (
    field instanceof HTMLTextAreaElement ||
    (field instanceof HTMLInputElement && field.type !== 'password')
  ) {
    const { value, selectionStart: start, selectionEnd: end } = field;
    const anchor = { element: field, box: () => field.getClientRects()[0] };
    if (start !== end)
      return within(value.slice(0, start!), value.slice(start!, end!), value.slice(end!), anchor);
  }

  const selection = getSelection();
  const text = selection?.toString() ?? '';
  if (!text.trim() || field?.matches('[type=password]')) return null;
  const range = selection!.getRangeAt(0).cloneRange();
  const node = range.startContainer;
  const element = node instanceof Element ? node : parentOf(node as Text)!;
  // Chromium reports a selection inside a shadow root as an empty range beside its host.
  const box = (): DOMRect | undefined => (range.collapsed ? element : range).getClientRects()[0];
  const anchor = { element, box };

  for (const section of sections) {
    for (const { block, at } of section.parts) {
      const piece = block.pieces.findLast((piece) => piece.node === node && piece.from <= range.startOffset);
      const start = piece ? at + blockOffset(piece, range.startOffset) : -1;
      const words = text.slice(0, MAX_SELECTED);
      if (start >= 0 && section.text.startsWith(words, start))
        return { section: tokenized(section), start, end: start + words.length, anchor };
    }
  }
  const around = (element.closest('p,li,td,pre,div') ?? element).textContent.replace(/\s+/g, ' ');
  const [before, ...after] = around.includes(text) ? around.split(text) : [''];
  return within(before, text, after.join(text), anchor);
}

function within(before: string, selected: string, after: string, anchor: Anchor): Selected {
  const [lead, words] = [before.slice(-CONTEXT_LENGTH), selected.slice(0, MAX_SELECTED)];
  const section = plainSection(lead + words + (words === selected ? after.slice(0, CONTEXT_LENGTH) : ''));
  return { section, start: lead.length, end: lead.length + words.length, anchor };
}
