import type { Block } from './block.ts';
import { isEnglish } from './language.ts';
import type { Outliner } from './outline.ts';
import type { Container, Outline } from './walk.ts';

export interface Article {
  /** The element around the article's text, then any open dialogs with text of their own. */
  roots: Element[];
  blocks: Block[];
}

export interface Finding {
  outline: Outline;
  article: Article | 'no-article' | 'not-english';
}

/** A shorter block is a label, a byline or a button. */
const PARAGRAPH_LENGTH = 60;
/** With less prose than this, a page is an article only if it holds little else. */
const SURE_LENGTH = 400;
/** The article is the deepest element that holds this share of the page's prose. */
const ARTICLE_SHARE = 0.85;

const FURNITURE =
  /comment|disqus|respond|related|recommend|promo|newsletter|subscri|signup|cookie|consent|sidebar|footer|caption|credit|shar(?:e|ing)|social|breadcrumb|byline|author|\bbio\b|advert|sponsor|teaser|popular|trending|recirc|disclaimer|copyright|reference|navbox|sr-only|hidden|monaco|codemirror/i;

/** Finds the text that a reader came for. A `previous` root is kept while it still holds the article. */
export function* findArticle(
  outliner: Outliner,
  body: Element,
  previous?: Element,
): Generator<void, Finding> {
  const outline = yield* outliner.read(body, false);
  yield;
  const article = articleIn(outline, previous);
  if (!outline.hasCode || lengthOf(article) >= SURE_LENGTH) return { outline, article };
  // Text files and RFCs keep their prose where other pages keep code.
  const withCode = yield* outliner.read(body, true);
  const isProse =
    withCode.blocks.filter(({ text }) => /\w[.:] ?$/.test(text)).length > withCode.blocks.length / 4;
  const plain = isProse && withCode.length > 5 * outline.length && articleIn(withCode, previous);
  return plain && lengthOf(plain) ? { outline: withCode, article: plain } : { outline, article };
}

const weightOf = ({ proseLength, text }: Block): number =>
  proseLength >= PARAGRAPH_LENGTH && 2 * proseLength > text.length ? proseLength : 0;

const lengthOf = (article: Finding['article']): number =>
  typeof article === 'string' ? 0 : article.blocks.reduce((sum, block) => sum + weightOf(block), 0);

/** Gives the weight within any container, from running totals. */
function scales(weights: number[]): (container: Container) => number {
  const totals = [0];
  for (const weight of weights) totals.push(totals.at(-1)! + weight);
  return ({ from, to }) => totals[to] - totals[from];
}

function articleIn(outline: Outline, previous?: Element): Finding['article'] {
  const { blocks, containers } = outline;
  const page = containers.at(-1)!;
  const isKept = withoutFurniture(outline);
  const weights = blocks.map((block, index) => (isKept[index] ? weightOf(block) : 0));
  const weigh = scales(weights);
  const total = weigh(page);
  if (total === 0 || (total < SURE_LENGTH && total < outline.length / 3)) return 'no-article';

  const core = containers.find((container) => weigh(container) >= ARTICLE_SHARE * total)!;
  const around = containers.filter(({ from, to }) => from <= core.from && to >= core.to);
  const root =
    around.find(({ element }) => element === previous) ??
    around.find(({ element }) => element.localName === 'article') ??
    around.find(({ from, to }) => to - from > 1) ??
    core;
  const parts = [root, ...containers.filter(({ element }) => element.localName === 'dialog')];
  const isInside = (index: number): boolean =>
    isKept[index] && parts.some(({ from, to }) => index >= from && index < to);
  if (!isEnglish(blocks.filter((_, index) => weights[index] && isInside(index)))) return 'not-english';
  return { roots: parts.map(({ element }) => element), blocks: blocks.filter((_, index) => isInside(index)) };
}

/** For each block, whether it stands outside the elements that are named as comments, teasers and the like. */
function withoutFurniture({ blocks, containers }: Outline): boolean[] {
  const weights = blocks.map(weightOf);
  const weigh = scales(weights);
  const total = weigh(containers.at(-1)!);
  const isKept = blocks.map(() => true);
  for (const container of containers) {
    const { element, from, to } = container;
    if (!FURNITURE.test(`${element.getAttribute('class')} ${element.id}`)) continue;
    // A wrapper of the whole article may well be named "has-sidebar" or "author-jane".
    const share = weigh(container) / total;
    const isWrapper =
      share > 0.3 &&
      (element.matches('article,main,:has(h1,main)') ||
        (share > 0.6 && !/comment/i.test(element.className + element.id)));
    if (!isWrapper) isKept.fill(false, from, to);
  }
  // Where the comments are nearly all there is, the page is a discussion.
  const kept = weights.reduce((sum, weight, index) => (isKept[index] ? sum + weight : sum), 0);
  return kept < total / 5 ? isKept.fill(true) : isKept;
}
