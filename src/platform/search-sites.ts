interface SearchSite {
  host: RegExp;
  path: RegExp;
  /** The query's name in the address, and the name of the search box. */
  parameter: string;
  /** The site may POST its query, which then stands only in the search box. */
  posts?: true;
}

const SEARCH = /^\/search\/?$/;

/** Google's country domains. Anyone can register a `google.` name elsewhere, so no pattern will do. */
const GOOGLE =
  /^(www\.)?google\.(com|cat|a[delmstz]|b[aefgijsty]|c[adfghilmnvz]|d[ejkmz]|e[es]|f[imr]|g[aeglmry]|h[nrtu]|i[emqst]|j[eo]|k[giz]|l[aiktuv]|m[degklnuvw]|n[eloru]|p[lnst]|r[ousw]|s[cehikmnort]|t[dglmnot]|vu|ws|co\.(ao|bw|c[kr]|i[dln]|jp|k[er]|ls|m[az]|nz|t[hz]|u[gkz]|v[ei]|z[amw])|com\.(a[fgru]|b[dhnorz]|c[ouy]|do|e[cgt]|fj|g[hit]|hk|jm|k[hw]|l[by]|m[mtxy]|n[agip]|om|p[aeghkry]|qa|s[abglv]|t[jrw]|u[ay]|v[cn]))$/;

const SITES: SearchSite[] = [
  { host: GOOGLE, path: SEARCH, parameter: 'q' },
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

export const isSearchHost = ({ protocol, hostname }: URL): boolean =>
  protocol === 'https:' && SITES.some(({ host }) => host.test(hostname));

/** What a page of results at `url` was searched for; '' for any other page. `readBox` gives a search box's text. */
export function queryAt(url: URL, readBox?: (name: string) => string | undefined): string {
  const site = SITES.find(({ host, path }) => host.test(url.hostname) && path.test(url.pathname));
  if (!site) return '';
  const query = url.searchParams.get(site.parameter) || (site.posts && readBox?.(site.parameter)) || '';
  return query.replace(/\s+/g, ' ').trim().slice(0, 500);
}
