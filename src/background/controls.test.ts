import { beforeEach, expect, it, vi } from 'vitest';
import manifest from '../../manifest.json' with { type: 'json' };
import type { Menus, Tabs } from '../platform/browser.ts';
import { onCommand, onMenuClick } from './controls.ts';

const { askTab, openPopup, leaveText, takeText } = vi.hoisted(() => ({
  askTab: vi.fn(),
  openPopup: vi.fn(),
  leaveText: vi.fn(),
  takeText: vi.fn(),
}));
vi.mock('../platform/waiting-text.ts', () => ({ leaveText, takeText }));
vi.mock('../platform/tab-messages.ts', () => ({ askTab }));
vi.mock('../platform/browser.ts', () => ({ browser: { action: { openPopup } } }));
beforeEach(() => void vi.resetAllMocks());

const tab = { id: 7 } as Tabs.Tab;

it('passes each command of the manifest on to the tab', () => {
  askTab.mockResolvedValue(true);
  for (const command of ['next-mark', 'previous-mark', 'explain-selection']) {
    expect(manifest.commands).toHaveProperty(command);
    onCommand(command, tab);
  }
  expect(askTab.mock.calls).toEqual([
    [7, 'step-mark', { direction: 'next' }],
    [7, 'step-mark', { direction: 'previous' }],
    [7, 'explain-selection', {}, undefined],
  ]);
});

it("asks the menu's own frame, and opens the popup with the text only where no card opens", async () => {
  askTab.mockResolvedValueOnce(true).mockResolvedValueOnce(undefined);
  for (const frameId of [3, 0])
    onMenuClick({ frameId, selectionText: `in ${frameId}` } as Menus.OnClickData, tab);
  expect(askTab).toHaveBeenCalledWith(7, 'explain-selection', {}, 3);
  await expect.poll(() => openPopup).toHaveBeenCalledOnce();
  expect(leaveText.mock.calls).toEqual([['in 0']]);
  expect(takeText).not.toHaveBeenCalled();
});

it('leaves no text behind for a popup that would not open', async () => {
  openPopup.mockRejectedValue(new Error('openPopup requires a user gesture'));
  onMenuClick({ selectionText: 'eBPF' } as Menus.OnClickData, tab);
  await expect.poll(() => takeText).toHaveBeenCalledOnce();
});
