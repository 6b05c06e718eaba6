import * as v from 'valibot';
import { meaningOf, otherMeanings } from '../explain/meaning.ts';
import { clickSchema, type CardView } from '../platform/card.ts';
import { askTab } from '../platform/tab-messages.ts';
import { termEvent } from '../recommend/feedback.ts';
import { reasonsFor } from '../recommend/reasons.ts';
import type { Term } from '../recommend/term.ts';
import type { Call, Handlers } from './handler.ts';

export function cardView(term: Term, surroundings: string, { model, scorer, settings }: Call): CardView {
  return {
    term,
    surroundings,
    meaning: meaningOf(model, term.sense),
    closeCall: meaningOf(model, term.runnerUp),
    otherMeanings: otherMeanings(model, term.term, [term.sense, term.runnerUp]),
    reasons: reasonsFor(scorer, term),
    useWikipedia: settings.useWikipedia,
    offerSearchLearning: false,
  };
}

export const cardHandlers: Pick<
  Handlers,
  'open-card' | 'resize-card' | 'close-card' | 'meaning' | 'feedback'
> = {
  // Any page can embed the card's address, so the card shows only what its tab's script holds for a real click.
  async 'open-card'({ ticket }, call) {
    const click = v.safeParse(clickSchema, await askTab(call.sender.tab!.id!, 'claim-click', { ticket }));
    if (!click.success) return null;
    const { term, type, surroundings } = click.output;
    const view = cardView(term, surroundings, call);
    call.record([termEvent(call.scorer, ticket, type, term)]).catch(console.error);
    return view;
  },

  'resize-card': async (request, { sender }) =>
    void (await askTab(sender.tab!.id!, 'set-card-height', request)),

  'close-card': async (request, { sender }) => void (await askTab(sender.tab!.id!, 'remove-card', request)),

  meaning: ({ sense }, { model }) => meaningOf(model, sense),

  feedback: ({ id, verdict, term }, { scorer, record }) => record([termEvent(scorer, id, verdict, term)]),
};
