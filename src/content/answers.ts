import { joinedLines } from '../marks/drawing/geometry.ts';
import { rangeOf } from '../marks/labelling/mark.ts';
import { answerInTab, type MarkList, type PageDescription } from '../platform/tab-messages.ts';
import type { Page } from './page.ts';
import { canShowCards } from './unreadable.ts';

/** A message sent to a whole tab is answered by whichever frame is first, so a lesser frame waits this long. */
const GIVE_WAY_MS = 300;

const after = <Reply>(delay: number, reply: () => Reply): Promise<Reply> =>
  new Promise((resolve) => setTimeout(() => resolve(reply()), delay));

const topFirst = <Reply>(reply: () => Reply): Reply | Promise<Reply> =>
  window === top ? reply() : after(GIVE_WAY_MS, reply);

/** Keys and selections belong to the frame that has the focus. */
const ifFocused = (act: () => boolean | undefined): boolean | Promise<boolean> =>
  (!document.activeElement?.matches('iframe,frame') && (window === top || document.hasFocus()) && act()) ||
  after(GIVE_WAY_MS, () => false);

/** Answers the popup, the shortcuts and the tests. `page` gives nothing until the document is parsed. */
export function answerAbout(page: () => Page | undefined, signal: AbortSignal): void {
  const awake = (): Page | undefined => (page()?.wake(), page());
  answerInTab(
    {
      'list-marks': () => topFirst(() => listMarks(awake())),
      'describe-page': () => topFirst(() => describe(awake())),
      'reveal-mark'({ index }) {
        const marker = window === top ? page()?.marker : undefined;
        return marker?.controls.stepper.goTo(marker.labeller.marks[index]);
      },
      'step-mark': ({ direction }) =>
        ifFocused(() => page()?.marker.controls.step(direction === 'next' ? 1 : -1)),
      'explain-selection': () =>
        ifFocused(() => canShowCards() && page()?.marker.controls.explainSelection()),
    },
    signal,
  );
}

function listMarks(page: Page | undefined): MarkList {
  const marks = (page?.marker.labeller.marks ?? []).flatMap((mark) => {
    const range = rangeOf(mark);
    if (!range) return [];
    const { x, y, width, height } = joinedLines(range)[0] ?? new DOMRect();
    return { text: mark.term.text, rect: { x, y, width, height } };
  });
  return { state: page?.state ?? 'working', marks };
}

function describe(page: Page | undefined): PageDescription {
  if (!page) return { state: 'working', marks: [], muted: [], reason: null };
  const { labeller } = page.marker;
  const marks = labeller.marks.map(({ term }) => term);
  const listed = new Set(marks.map(({ sense }) => sense));
  const muted = labeller.sections
    .flatMap(({ labels }) => labels?.muted ?? [])
    .filter(({ sense }) => !listed.has(sense) && listed.add(sense));
  return { state: page.state, marks, muted, reason: page.reason };
}
