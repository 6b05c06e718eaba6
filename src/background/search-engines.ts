import { isSearchHost } from '../platform/search-sites.ts';

/** Google's country domains. Anyone can register a `google.` name elsewhere, so no pattern will do. */
const GOOGLE =
  /^(www\.)?google\.(com|cat|a[delmstz]|b[aefgijsty]|c[adfghilmnvz]|d[ejkmz]|e[es]|f[imr]|g[aeglmry]|h[nrtu]|i[emqst]|j[eo]|k[giz]|l[aiktuv]|m[degklnuvw]|n[eloru]|p[lnst]|r[ousw]|s[cehikmnort]|t[dglmnot]|vu|ws|co\.(ao|bw|c[kr]|i[dln]|jp|k[er]|ls|m[az]|nz|t[hz]|u[gkz]|v[ei]|z[amw])|com\.(a[fgru]|b[dhnorz]|c[ouy]|do|e[cgt]|fj|g[hit]|hk|jm|k[hw]|l[by]|m[mtxy]|n[agip]|om|p[aeghkry]|qa|s[abglv]|t[jrw]|u[ay]|v[cn]))$/;

export function isSearchEngine({ hostname }: URL): boolean {
  return hostname.includes('google.') ? GOOGLE.test(hostname) : isSearchHost(hostname);
}
