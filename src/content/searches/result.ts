/** The host and title of the search result that `link` is, or null if it is part of the site's own furniture. */
export function resultOf(link: HTMLAnchorElement): { host: string; title: string } | null {
  const heading =
    link.querySelector('h2,h3') ?? (link.closest('h2,h3,.search-title,.mw-search-result-heading') && link);
  const title = (heading ?? link).textContent.replace(/\s+/g, ' ').trim().slice(0, 500);
  if (
    !title ||
    !link.protocol.startsWith('http') ||
    link.closest('nav,footer,[role=banner],[role=navigation]')
  )
    return null;
  const target = URL.canParse(unwrapped(link)) ? new URL(unwrapped(link)).hostname : '';
  const leavesSite = target !== '' && !target.endsWith(location.hostname.replace(/^www\./, ''));
  return heading || leavesSite ? { host: target, title } : null;
}

/** Where a link leads behind the engine's click counter; '' if the counter hides it. */
function unwrapped({ href, pathname, search }: HTMLAnchorElement): string {
  const parameters = new URLSearchParams(search);
  if (pathname === '/ck/a') return fromBase64Url(parameters.get('u')?.slice(2) ?? '');
  if (!/^\/(url|goto|l\/|redirect)$/.test(pathname)) return href;
  return parameters.get('uddg') || parameters.get('url') || parameters.get('q') || '';
}

function fromBase64Url(encoded: string): string {
  try {
    return atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return '';
  }
}
