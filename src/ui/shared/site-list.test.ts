import { expect, it, vi } from 'vitest';
import type { Settings } from '../../platform/settings.ts';
import { switchSite, typedSite } from './site-list.ts';

vi.mock('../../platform/browser.ts', () => ({}));

it.each([
  [' Example.COM ', 'example.com'],
  ['http://www.example.com:8080/a?b#c', 'example.com'],
  ['*.example.com', 'example.com'],
  ['localhost:3000', 'localhost'],
  ['bücher.example', 'xn--bcher-kva.example'],
  ['', null],
  ['two words', null],
  ['a.com,b.com', null],
])('reads %j as the site %j', (typed, site) => expect(typedSite(typed)).toBe(site));

it('switches a site on even where its parent was switched off', () => {
  const settings = { runOn: 'everywhere', offSites: ['a.example', 'b.example'] } as Settings;
  expect(switchSite(settings, 'docs.a.example', true)).toEqual({ offSites: ['b.example'] });
  expect(switchSite(settings, 'b.example', false)).toEqual({ offSites: ['a.example', 'b.example'] });
});

it('edits the chosen sites when Termlight runs only on those', () => {
  const settings = { runOn: 'chosen', chosenSites: ['a.example'] } as Settings;
  expect(switchSite(settings, 'b.example', true)).toEqual({ chosenSites: ['a.example', 'b.example'] });
  expect(switchSite(settings, 'a.example', false)).toEqual({ chosenSites: [] });
});
