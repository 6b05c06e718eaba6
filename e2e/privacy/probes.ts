/** Runs first in the page, and notes what its observers are told. */
export const LISTEN = `<script>
  window.heard = [];
  for (const type of ['layout-shift', 'resource', 'element'])
    if (PerformanceObserver.supportedEntryTypes.includes(type))
      new PerformanceObserver((list) => heard.push(...list.getEntries().map(({ name }) => type + name))).observe({ type });
  addEventListener('message', ({ origin }) => heard.push(origin));
  const changes = new MutationObserver((records) => heard.push(...records.map(({ type, target }) => type + target.nodeName)));
  changes.observe(document.documentElement, { childList: true });
  changes.observe(document, { subtree: true, attributes: true });
</script>`;

/** Everything that a curious page is known to try. Each word of the page stands in a `<span>`. */
export async function probe() {
  const host = document.querySelector('[data-termlight]')!;
  const words = [...document.querySelectorAll('span')];
  const covered = await new Promise((resolve) => {
    const options = { trackVisibility: true, delay: 100 } as IntersectionObserverInit;
    const observer = new IntersectionObserver(
      (entries) => resolve(entries.map((entry) => (entry as { isVisible?: boolean }).isVisible)),
      options,
    );
    for (const element of document.querySelectorAll('span, hr')) observer.observe(element);
  });
  const hits = words.flatMap((word) => {
    const { x, width, bottom } = word.getBoundingClientRect();
    return [-8, -1, 0, 1].map((down) => document.elementsFromPoint(x + width / 2, bottom + down).length);
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    markup: document.documentElement.outerHTML,
    highlights: CSS.highlights.size,
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    root: host.shadowRoot,
    extent: [scrollWidth, scrollHeight, host.scrollWidth, host.scrollHeight, host.getClientRects().length],
    covered,
    hits,
    cursors: words.map((word) => getComputedStyle(word).cursor),
    heard: (window as unknown as { heard: string[] }).heard.filter((what) => !what.includes('favicon')),
  };
}
