import { expect, it } from 'vitest';
import { queryAt } from '../platform/search-sites.ts';
import { isSearchEngine } from './search-engines.ts';

it.each([
  'https://www.google.com/search?q=',
  'https://www.google.co.uk/search?hl=en&q=',
  'https://google.com.br/search?q=',
  'https://www.google.de/search?q=',
  'https://cn.bing.com/search?q=',
  'https://www4.bing.com/search?q=',
  'https://duckduckgo.com/?q=',
  'https://noai.duckduckgo.com/?q=',
  'https://html.duckduckgo.com/html/?q=',
  'https://search.brave.com/search?q=',
  'https://kagi.com/search?q=',
  'https://www.ecosia.org/search?q=',
  'https://www.startpage.com/do/dsearch?query=',
  'https://de.wikipedia.org/w/index.php?search=',
  'https://github.com/search?type=code&q=',
  'https://stackoverflow.com/search?q=',
  'https://developer.mozilla.org/en-US/search?q=',
  'https://www.youtube.com/results?search_query=',
])('reads the query of %s', (address) => {
  const url = new URL(`${address}+C%2B%2B++r%C3%A9sum%C3%A9`);
  expect(isSearchEngine(url)).toBe(true);
  expect(queryAt(url)).toBe('C++ résumé');
});

it.each([
  'https://www.google.com.example.org/search?q=x',
  'https://notgoogle.com/search?q=x',
  'https://www.google.xyz/search?q=x',
  'https://sites.google.com/search?q=x',
  'https://www.google.com@example.org/search?q=x',
  'https://someone.github.com/search?q=x',
  'https://notwikipedia.org/w/index.php?search=x',
])('does not take %s for a search site', (address) => {
  expect(isSearchEngine(new URL(address))).toBe(false);
});

it('reads the search box only on the result pages of a site that posts its queries', () => {
  const boxAt = (address: string) => queryAt(new URL(address), (name) => `box ${name}`);
  expect(boxAt('https://www.startpage.com/sp/search')).toBe('box query');
  expect(boxAt('https://lite.duckduckgo.com/lite/')).toBe('box q');
  expect(boxAt('https://duckduckgo.com/')).toBe('');
  expect(boxAt('https://github.com/someone/search/issues?q=secret')).toBe('');
});
