/** A text node, and whether it stands in a link or heading (`muted`) or in inline code. */
export interface Piece {
  node: Text;
  zone: 'prose' | 'muted' | 'code';
}

/** A run of inline content: a paragraph, a list item, a heading. */
export interface Block {
  element: Element;
  pieces: Piece[];
  /** Characters that are not in a link or a heading. */
  proseLength: number;
}

const tags = (names: string): Set<string> => new Set(names.split(' '));
const SKIPPED = tags(
  'script style noscript template svg math canvas video audio iframe object pre nav aside footer menu button select textarea input label',
);
const INLINE = tags(
  'a abbr b bdi bdo cite code del dfn em font i ins kbd mark q s samp small span strong sub sup time tt u var wbr',
);
const MUTED = tags('a h1 h2 h3 h4 h5 h6 summary th');
const CODE = tags('code kbd samp tt');
const SKIPPED_ROLES = /^(?:navigation|menu|menubar|banner|contentinfo|complementary|button|textbox|toolbar)$/;

export function readBlocks(root: Element): Block[] {
  const blocks: Block[] = [];
  let current: Block | null = null;
  const visit = (parent: Element, container: Element, zone: Piece['zone']): void => {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node instanceof Text) {
        const length = node.data.trim().length;
        if (!current && length > 0)
          blocks.push((current = { element: container, pieces: [], proseLength: 0 }));
        current?.pieces.push({ node, zone });
        if (current && zone !== 'muted') current.proseLength += length;
      } else if (node instanceof HTMLElement) {
        const name = node.localName;
        const isInline = INLINE.has(name);
        if (!isInline) current = null;
        if (SKIPPED.has(name) || node.isContentEditable || SKIPPED_ROLES.test(node.role ?? '')) continue;
        visit(
          node,
          isInline ? container : node,
          MUTED.has(name) ? 'muted' : CODE.has(name) && zone === 'prose' ? 'code' : zone,
        );
        if (!isInline) current = null;
      }
    }
  };
  visit(root, root, 'prose');
  return blocks;
}
