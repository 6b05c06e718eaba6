/** Whether text may be marked: always, never (links and headings), or when it is one whole term (inline code). */
export enum Zone {
  Prose,
  Muted,
  Code,
}

/** `Silent` elements leave no trace in the text. A `Gap` or a `Wall` is not read either, but parts words or blocks. */
export enum Flow {
  Block,
  Inline,
  Silent,
  Gap,
  Wall,
}

const byTag = <Value>(groups: [Value, string][]): Map<string, Value> =>
  new Map(groups.flatMap(([value, tags]) => tags.split(' ').map((tag) => [tag, value] as const)));

const FLOWS = byTag<Flow>([
  [
    Flow.Inline,
    'a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q s samp slot',
  ],
  [Flow.Inline, 'small strong sub time tt u var'],
  [Flow.Silent, 'script style noscript template link meta wbr sup rt'],
  [Flow.Gap, 'img picture svg math button select textarea input label'],
  [Flow.Wall, 'canvas video audio iframe object hr nav aside footer menu'],
]);

const ZONES = byTag<Zone>([
  [Zone.Muted, 'a h1 h2 h3 h4 h5 h6 summary th caption figcaption legend time'],
  [Zone.Code, 'code kbd samp tt'],
]);

const ROLE_NOT_PROSE =
  /^(?:navigation|menu|menubar|banner|contentinfo|complementary|button|textbox|toolbar)$/;

export function flowOf(element: Element, tag: string, role: string | null): Flow {
  const flow = FLOWS.get(tag);
  if (flow && flow !== Flow.Inline) return flow;
  const isEditable = element.hasAttribute('contenteditable') && (element as HTMLElement).isContentEditable;
  if (isEditable || (role && ROLE_NOT_PROSE.test(role))) return flow || tag === 'span' ? Flow.Gap : Flow.Wall;
  if (tag !== 'span' && !tag.includes('-')) return flow ?? Flow.Block;
  // These have no meaning of their own, so their style decides.
  const { display, clip, clipPath } = getComputedStyle(element);
  if (display.startsWith('inline') || display === 'none') return Flow.Inline;
  const isForScreenReaders = clip !== 'auto' || clipPath === 'inset(50%)';
  return isForScreenReaders ? Flow.Silent : Flow.Block;
}

export function zoneOf(element: Element, tag: string, role: string | null, outer: Zone): Zone {
  if (outer === Zone.Muted || role === 'link' || role === 'heading') return Zone.Muted;
  // An anchor that only names a place is no link, though old pages wrap whole paragraphs in one.
  return tag === 'a' && !element.hasAttribute('href') && element.hasAttribute('name')
    ? outer
    : (ZONES.get(tag) ?? outer);
}

/** Needs styles but no layout. An element with `display: contents` has no box, yet shows its children. */
export function isShown(element: Element): boolean {
  return (
    element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).display === 'contents'
  );
}

/** The parent as drawn, through slots and shadow roots. */
export function parentOf(node: Element | Text): Element | null {
  return node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
}
