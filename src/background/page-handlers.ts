import { NO_CARRY } from '../recommend/carry.ts';
import { passEvents, readEvent, unmarkedSample } from '../recommend/feedback.ts';
import { labelSection } from '../recommend/label.ts';
import { lookUp } from '../recommend/look-up.ts';
import type { ScoredTerm, Term } from '../recommend/term.ts';
import type { Handlers } from './handler.ts';

/** A probability tells of the reader, so it stays in the worker. */
const forPage = (terms: ScoredTerm[]): Term[] => terms.map(({ p, marked, markable, ...term }) => term);

export const pageHandlers: Pick<Handlers, 'label' | 'look-up' | 'read'> = {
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

  read: ({ id, passed, unmarked }, { scorer, record }) =>
    record([
      ...passEvents(scorer, id, passed),
      ...(unmarked.length > 0 ? [readEvent(scorer, id, unmarked)] : []),
    ]),
};
