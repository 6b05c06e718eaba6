import { browser } from '../../platform/browser.ts';
import { NO_CARRY } from '../../recommend/carry.ts';
import { passEvents, readEvent, unmarkedSample } from '../../recommend/feedback.ts';
import { labelSection } from '../../recommend/label.ts';
import { lookUp } from '../../recommend/look-up.ts';
import { unscored, type ScoredTerm, type Term } from '../../recommend/term.ts';
import { isOwn } from '../sender.ts';
import type { Handlers } from './handler.ts';

/** A count is no alarm, so not the browser's red. */
const BADGE_COLOUR = '#4a5568';

const forPage = (terms: ScoredTerm[]): Term[] => terms.map(unscored);

export const pageHandlers: Handlers<'label' | 'look-up' | 'read' | 'mark-count'> = {
  label({ section, index, carry }, { scorer, settings, off }) {
    if (off) return { off };
    const labelled = labelSection(scorer, settings, section, index, carry ?? NO_CARRY);
    const { terms } = labelled;
    return {
      marks: forPage(terms.filter(({ marked }) => marked).sort((a, b) => a.start - b.start)),
      muted: forPage(
        terms.filter(({ markable, sense, p }) => !markable && sense !== null && p >= settings.threshold),
      ),
      unmarked: forPage(unmarkedSample(terms)),
      carry: labelled.carry,
      markStyle: settings.markStyle,
    };
  },

  'look-up': ({ section, start, end, carry }, { scorer }) =>
    lookUp(scorer, section, start, end, carry ?? NO_CARRY),

  async read({ id, passed, unmarked }, { scorer, sender, record }) {
    // A sample on one of Termlight's screens is not the reader's reading.
    if (isOwn(sender.url)) return;
    await record([
      ...passEvents(scorer, id, passed),
      ...(unmarked.length > 0 ? [readEvent(scorer, id, unmarked)] : []),
    ]);
  },

  async 'mark-count'({ count }, { sender }) {
    if (sender.frameId !== 0) return;
    const tabId = sender.tab?.id;
    await browser.action.setBadgeBackgroundColor({ tabId, color: BADGE_COLOUR });
    await browser.action.setBadgeText({ tabId, text: count > 0 ? String(count) : '' });
  },
};
