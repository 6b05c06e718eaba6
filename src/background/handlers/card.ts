import * as v from 'valibot';
import { meaningOf, otherMeanings } from '../../explain/meaning.ts';
import { clickSchema, type CardView, type Click } from '../../platform/card.ts';
import { askTab } from '../../platform/tab-messages.ts';
import { termEvent } from '../../recommend/feedback.ts';
import { typedTerm } from '../../recommend/look-up.ts';
import { reasonsFor } from '../../recommend/reasons.ts';
import type { Call, Handlers } from './handler.ts';

/** A longer selection is a piece of the page rather than a term, and is not stored. */
const MAX_TERM_WORDS = 6;
const CARDS_BEFORE_OFFER = 3;

const isStorable = ({ term, sense }: Click['term']): boolean =>
  sense !== null || term.split(' ').length <= MAX_TERM_WORDS;

function viewOf({ term, type, surroundings }: Click, call: Call): CardView {
  const { model, scorer, settings, store, mayStore } = call;
  const isStored = mayStore && isStorable(term);
  return {
    term,
    surroundings,
    meaning: meaningOf(model, term.sense),
    closeCall: meaningOf(model, term.runnerUp),
    otherMeanings: otherMeanings(model, term.term, [term.sense, term.runnerUp]),
    reasons: type === 'open' ? reasonsFor(scorer, term) : [],
    useWikipedia: settings.useWikipedia,
    takesFeedback: isStored,
    offerSearchLearning:
      isStored && settings.learnFromSearches === null && store.state.cards === CARDS_BEFORE_OFFER,
  };
}

/** The card does not wait for its event to be stored, and shows even if it cannot be. */
function openCard(id: string, click: Click, view: CardView, call: Call): CardView {
  if (view.takesFeedback)
    call.record([termEvent(call.scorer, id, click.type, click.term)]).catch(console.warn);
  return view;
}

/** The latest click and its view, until its card asks for them. */
let expected: { tabId?: number; ticket: string; click: Click; view: CardView } | undefined;

export const cardHandlers: Handlers<
  | 'expect-card'
  | 'open-card'
  | 'explain'
  | 'resize-card'
  | 'hide-mark'
  | 'close-card'
  | 'meaning'
  | 'meanings'
  | 'feedback'
> = {
  'expect-card'({ ticket, click }, call) {
    expected = { tabId: call.sender.tab?.id, ticket, click, view: viewOf(click, call) };
  },

  // Any page can embed the card's address, so the card shows only what its tab's script holds for a real click.
  async 'open-card'({ ticket }, call) {
    const tabId = call.sender.tab!.id!;
    if (expected?.tabId === tabId && expected.ticket === ticket) {
      const { click, view } = expected;
      expected = undefined;
      return openCard(ticket, click, view, call);
    }
    // The button is still down, or the worker was stopped in between.
    const claimed = v.safeParse(clickSchema, await askTab(tabId, 'claim-click', { ticket }));
    if (expected?.ticket === ticket) expected = undefined;
    return claimed.success ? openCard(ticket, claimed.output, viewOf(claimed.output, call), call) : null;
  },

  explain({ id, text }, call) {
    const term = typedTerm(call.scorer, text);
    if (!term) return null;
    const click: Click = { term, type: 'lookup', surroundings: '' };
    return openCard(id, click, viewOf(click, call), call);
  },

  // These three are passed on under other names, or a sample on one of our screens would hear them twice.
  'resize-card': async (request, { sender }) =>
    void (await askTab(sender.tab!.id!, 'set-card-height', request)),

  'hide-mark': async (request, { sender }) =>
    void (await askTab(sender.tab!.id!, 'set-mark-hidden', request)),

  'close-card': async (request, { sender }) => void (await askTab(sender.tab!.id!, 'remove-card', request)),

  meaning: ({ sense }, { model }) => meaningOf(model, sense),

  meanings: ({ senses }, { model }) => senses.map((sense) => meaningOf(model, sense)),

  feedback: ({ id, verdict, term }, { scorer, record }) =>
    record(isStorable(term) ? [termEvent(scorer, id, verdict, term)] : []),
};
