import { expect, it, onTestFinished, vi } from 'vitest';
import type { Point } from '../drawing/geometry.ts';
import { watchPointer } from './pointer.ts';

/** What the handlers hear of presses, from trusted events such as `['mousedown', { x: 1 }]`. */
function heard(...events: [string, Partial<MouseEvent>?][]) {
  const listeners = new Map<string, (event: object) => void>();
  vi.stubGlobal('addEventListener', (type: string, listener: () => void) => listeners.set(type, listener));
  onTestFinished(() => void vi.unstubAllGlobals());
  const calls: string[] = [];
  const note = (name: string) => (point: Point | null) => void calls.push(`${name} ${point?.x ?? 'nowhere'}`);
  watchPointer({ hover() {}, press: note('press'), release: note('release') }, new AbortController().signal);
  for (const [type, fields] of events)
    listeners.get(type)!({ isTrusted: true, x: 10, y: 10, detail: 1, ...fields });
  return calls;
}

it('takes a press that barely moves for a click', () => {
  expect(heard(['mousedown'], ['mousemove', { x: 13, buttons: 1 }], ['click', { x: 13 }])).toEqual([
    'press 10',
    'release 13',
  ]);
});

it('gives a press up once it is a drag, even one that comes back', () => {
  expect(heard(['mousedown'], ['mousemove', { x: 30, buttons: 1 }], ['click'])).toEqual([
    'press 10',
    'release nowhere',
  ]);
});

it('does no work that a page could time for a click with no press', () => {
  expect(heard(['click'])).toEqual([]);
});

it.each([{ detail: 2 }, { button: 2 }, { shiftKey: true }])('sees no click coming in %o', (fields) => {
  expect(heard(['mousedown', fields], ['click', fields])).toEqual(['press nowhere']);
});
