/** Whether text may be marked: always, never (links and headings), or when it is one whole term (inline code). */
export type Zone = 'prose' | 'muted' | 'code';

/** `silent` elements leave no trace in the text. A `gap` or a `wall` is not read either, but parts words or blocks. */
export type Flow = 'block' | 'inline' | 'silent' | 'gap' | 'wall';

const byTag = <Value>(groups: [Value, string][]): Map<string, Value> =>
  new Map(groups.flatMap(([value, tags]) => tags.split(' ').map((tag) => [tag, value] as const)));

const FLOWS = byTag<Flow>([
  ['inline', 'a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q s samp slot'],
  ['inline', 'small strong sub time tt u var'],
  ['silent', 'script style noscript template link meta wbr sup rt'],
  ['gap', 'img picture svg math button select textarea input label'],
  ['wall', 'canvas video audio iframe object hr nav aside footer menu'],
]);

const ZONES = byTag<Zone>([
  ['muted', 'a h1 h2 h3 h4 h5 h6 summary th caption figcaption legend time'],
  ['code', 'code kbd samp tt'],
]);

const ROLE_NOT_PROSE =
  /^(?:navigation|menu|menubar|banner|contentinfo|complementary|button|textbox|toolbar)$/;

export function flowOf(element: Element, tag: string): Flow {
  const flow = FLOWS.get(tag);
  if (flow && flow !== 'inline') return flow;
  if (element.hasAttributes()) {
    const isEditable = element.hasAttribute('contenteditable') && (element as HTMLElement).isContentEditable;
    if (isEditable || ROLE_NOT_PROSE.test(element.role ?? '')) return flow || tag === 'span' ? 'gap' : 'wall';
  }
  if (tag !== 'span' && !tag.includes('-')) return flow ?? 'block';
  // These have no meaning of their own, so their style decides.
  const { display, clip, clipPath } = getComputedStyle(element);
  if (display.startsWith('inline') || display === 'none') return 'inline';
  const isForScreenReaders = clip !== 'auto' || clipPath === 'inset(50%)';
  return isForScreenReaders ? 'silent' : 'block';
}

export function zoneOf(element: Element, tag: string, outer: Zone): Zone {
  if (outer === 'muted' || element.role === 'link' || element.role === 'heading') return 'muted';
  // An anchor that only names a place is no link, though old pages wrap whole paragraphs in one.
  return tag === 'a' && element.matches('[name]:not([href])') ? outer : (ZONES.get(tag) ?? outer);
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
