import { readBlocks, type Block } from './blocks.ts';

export interface Article {
  root: Element;
  blocks: Block[];
}

const PARAGRAPH_LENGTH = 80;
/** The article is the deepest element that holds this share of the page's paragraphs. */
const ARTICLE_SHARE = 0.7;

export function findArticle(body: Element): Article | null {
  const blocks = readBlocks(body).filter(({ element }) => element.checkVisibility());
  const weights = new Map<Element, number>();
  for (const { element, proseLength } of blocks) {
    if (proseLength < PARAGRAPH_LENGTH) continue;
    for (let above: Element | null = element; above; above = above.parentElement) {
      weights.set(above, (weights.get(above) ?? 0) + proseLength);
    }
  }
  const total = weights.get(body);
  if (!total) return null;
  let root = body;
  for (const [element, weight] of weights) {
    if (weight >= ARTICLE_SHARE * total && root.contains(element) && element.localName !== 'p')
      root = element;
  }
  return { root, blocks: blocks.filter(({ element }) => root.contains(element)) };
}
