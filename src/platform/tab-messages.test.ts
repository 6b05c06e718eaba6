import { expect, it, vi } from 'vitest';
import { askTab } from './tab-messages.ts';

const { sendMessage } = vi.hoisted(() => ({ sendMessage: vi.fn() }));
vi.mock('./browser.ts', () => ({ browser: { tabs: { sendMessage } } }));

it('gives no answer for a tab without a script, or an id that the browser refuses outright', async () => {
  sendMessage.mockRejectedValueOnce(new Error('Receiving end does not exist.'));
  expect(await askTab(7, 'explain-selection', {})).toBeUndefined();
  sendMessage.mockImplementationOnce(() => {
    throw new TypeError('Value must be at least 0.');
  });
  expect(await askTab(-1, 'explain-selection', {})).toBeUndefined();
});
