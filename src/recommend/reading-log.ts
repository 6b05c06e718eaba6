import type { Model } from '../model/model.ts';
import { MAX_TEXT_LENGTH, termId, type ReaderEvent } from '../reader/events.ts';
import { learn, rebuildReader } from '../reader/learn.ts';
import type { Reader } from '../reader/reader.ts';
import { refit, REFIT_EVENTS } from '../reader/refit.ts';
import { findTerm, labelDocument, type LabelledDocument } from './document.ts';
import { passEvents, readEvent, termEvent, unmarkedSample } from './feedback.ts';
import type { Scope } from './label.ts';
import { typedTerm } from './look-up.ts';
import { Scorer } from './score.ts';
import type { Selection } from './select.ts';
import type { ScoredTerm, Term } from './term.ts';

/** A document, and what one reader did before and after reading it. */
export interface Visit {
  text: string;
  time: number;
  searches?: string[];
  wanted?: string[];
  known?: string[];
  ask?: string[];
}

/** Plays one reader's visits in order, making the same events as the extension does. */
export class ReadingLog {
  private readonly reader: Reader;
  private readonly events: ReaderEvent[];
  private count = 0;
  private needsRefit = false;

  constructor(
    private readonly model: Model,
    private readonly selection: Selection,
    history: ReaderEvent[],
    now: number,
  ) {
    this.reader = rebuildReader(model, history, now);
    this.events = history.toSorted((a, b) => a.time - b.time);
  }

  /** The document's terms as the reader saw them, and those of them that `ask` names. */
  visit(visit: Visit, scope: Scope = 'all'): { terms: ScoredTerm[]; asked: ScoredTerm[] } {
    const { text, time, searches = [], wanted, known = [], ask = [] } = visit;
    this.record(
      searches.map((query) => ({
        id: this.nextId(),
        time,
        type: 'search',
        query: query.slice(0, MAX_TEXT_LENGTH),
      })),
    );
    if (this.needsRefit) this.reader.weights = refit(this.model, this.events);
    this.needsRefit = false;

    const scorer = new Scorer(this.model, this.reader, time);
    const needsAll = wanted !== undefined || known.length + ask.length > 0;
    const labelled = labelDocument(scorer, this.selection, text, needsAll ? 'all' : scope);
    const asked = [...new Set(ask.flatMap((wording) => findTerm(scorer, text, labelled, wording) ?? []))];
    const termsFor = (wordings: string[]): Map<string, Term> => {
      const terms = wordings.flatMap(
        (wording) => findTerm(scorer, text, labelled, wording) ?? typedTerm(scorer, wording) ?? [],
      );
      return new Map(terms.map((term) => [termId(term), term]));
    };
    const knownTerms = termsFor(known);
    this.record([
      ...(wanted ? this.readingEvents(scorer, labelled, termsFor(wanted), knownTerms) : []),
      ...[...knownTerms.values()].map((term) => termEvent(scorer, this.nextId(), 'known', term)),
    ]);
    return { terms: labelled.terms, asked };
  }

  private readingEvents(
    scorer: Scorer,
    { terms }: LabelledDocument,
    wanted: Map<string, Term>,
    known: Map<string, Term>,
  ): ReaderEvent[] {
    const markedIds = new Set(terms.filter(({ marked }) => marked).map(termId));
    const ignored = terms.filter((term) => !wanted.has(termId(term)) && !known.has(termId(term)));
    return [
      ...[...wanted].map(([id, term]) =>
        termEvent(scorer, this.nextId(), markedIds.has(id) ? 'open' : 'lookup', term),
      ),
      ...passEvents(
        scorer,
        this.nextId(),
        ignored.filter(({ marked }) => marked),
      ),
      readEvent(scorer, this.nextId(), unmarkedSample(ignored)),
    ];
  }

  private record(events: ReaderEvent[]): void {
    for (const event of events) {
      learn(this.model, this.reader, event);
      this.events.push(event);
      this.needsRefit ||= event.type !== 'search';
    }
    this.events.splice(0, this.events.length - REFIT_EVENTS);
  }

  private nextId(): string {
    return String(this.count++);
  }
}
