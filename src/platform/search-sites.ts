interface SearchSite {
  host: RegExp;
  path: RegExp;
  /** The query's name in the address, and the name of the search box. */
  parameter: string;
  /** The site may POST its query, which then stands only in the search box. */
  posts?: true;
}

const SEARCH = /^\/search\/?$/;

const SITES: SearchSite[] = [
  // Wider than Google's own domains, to keep the content script small. The worker has the exact list.
  { host: /^(www\.)?google\.(com?\.)?\w{2,3}$/, path: SEARCH, parameter: 'q' },
  {
    host: /^((www[24]?\.|cn\.)?bing\.com|search\.brave\.com|kagi\.com|www\.ecosia\.org|github\.com|stackoverflow\.com)$/,
    path: SEARCH,
    parameter: 'q',
  },
  { host: /^((safe|start|noai|www)\.)?duckduckgo\.com$/, path: /^\/$/, parameter: 'q' },
  { host: /^((html|lite)\.)?duckduckgo\.com$/, path: /^\/(html|lite)\/?$/, parameter: 'q', posts: true },
  { host: /^(\w+\.)?startpage\.com$/, path: /^\/(sp|do|rvd)\//, parameter: 'query', posts: true },
  { host: /\.wikipedia\.org$/, path: /^\/(w\/index\.php|wiki\/Special:Search)$/, parameter: 'search' },
  { host: /^developer\.mozilla\.org$/, path: /^(\/[\w-]+)?\/search\/?$/, parameter: 'q' },
  { host: /^(www|m)\.youtube\.com$/, path: /^\/results$/, parameter: 'search_query' },
];

export const isSearchHost = (hostname: string): boolean => SITES.some(({ host }) => host.test(hostname));

/** What a page of results at `url` was searched for; '' for any other page. `readBox` gives a search box's text. */
export function queryAt(url: URL, readBox?: (name: string) => string | undefined): string {
  const site = SITES.find(({ host, path }) => host.test(url.hostname) && path.test(url.pathname));
  if (!site) return '';
  const query = url.searchParams.get(site.parameter) || (site.posts && readBox?.(site.parameter)) || '';
  return query.replace(/\s+/g, ' ').trim().slice(0, 500);
}
