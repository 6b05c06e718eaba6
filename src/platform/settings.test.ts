import { beforeEach, expect, it, vi } from 'vitest';
import { DEFAULT_SELECTION } from '../recommend/select.ts';
import { adoptSettings, readSettings, THRESHOLDS } from './settings.ts';
import { whyOff } from './sites.ts';

let stored: Record<string, unknown>;
vi.mock('./browser.ts', () => {
  const local = {
    get: () => Promise.resolve(stored),
    set: (changes: object) => Object.assign(stored, changes),
  };
  return { browser: { storage: { local } } };
});
beforeEach(() => void (stored = {}));

it("has the engine's defaults, and the default threshold is a stop of the slider", async () => {
  expect(await readSettings()).toMatchObject(DEFAULT_SELECTION);
  expect(THRESHOLDS).toContain(DEFAULT_SELECTION.threshold);
});

it('falls back on the default for a damaged setting alone', async () => {
  stored = { cap: 'many', paused: true };
  expect(await readSettings()).toMatchObject({ cap: DEFAULT_SELECTION.cap, paused: true });
});

it('adopts only settings that the reader has not made, and that differ from the default', async () => {
  stored = { threshold: 0.61 };
  await adoptSettings({ threshold: 0.11, cap: 7, paused: false });
  expect(stored).toEqual({ threshold: 0.61, cap: 7 });
});

it('switches a site off with its subdomains, and no namesake', async () => {
  const settings = { ...(await readSettings()), offSites: ['bank.example'] };
  expect(whyOff(settings, 'https://www.bank.example/')).toBe('site-off');
  expect(whyOff(settings, 'https://my.bank.example:8443/')).toBe('site-off');
  expect(whyOff(settings, 'https://riverbank.example/')).toBeNull();
  expect(whyOff({ ...settings, runOn: 'chosen' }, 'https://riverbank.example/')).toBe('site-off');
});
