import type { Model } from '../model/model.ts';
import { byTime, termId, type ReaderEvent, type TermEvent } from './events.ts';
import { noteTerm, stateLevel } from './expertise.ts';
import { creditDomain, creditSense } from './interest.ts';
import { Column, remember } from './memory.ts';
import { ALPHA } from './personal.ts';
import { newReader, type Reader } from './reader.ts';
import { refit } from './refit.ts';
import { addToTrace, daysAt } from './trace.ts';
import { subjectOf } from './typed-text.ts';

/** How much each event says of the reader's interests. */
const INTEREST = { search: 1, result: 0.5, open: 0.5, lookup: 1 };
/** People open some marks out of curiosity, so an opened term says less of their level than a known one. */
const OPENED_WEIGHT = 0.25;
/** Two clicks count as being on different days when this far apart, whatever the time zone. */
const NEW_DAY = 0.5;
/** Why a term is hidden. */
const Hidden = { known: 1, dismiss: 2 };
const MAX_OWN_TERM_WORDS = 6;

/** The reader that a whole log makes. */
export function rebuildReader(model: Model, events: ReaderEvent[], now: number): Reader {
  const reader = newReader(model.id);
  const ordered = events.toSorted(byTime);
  for (const event of ordered) learn(model, reader, event, now);
  reader.weights = refit(model, ordered);
  return reader;
}

/**
 * Updates all of `reader` but the weights, which `refit` works out from many events at once.
 * An event dated after `now`, by a clock that has since been put right, counts as happening now.
 */
export function learn(model: Model, reader: Reader, event: ReaderEvent, now = Infinity): void {
  const time = Math.min(event.time, now);
  const day = daysAt(time);
  reader.latest = Math.max(reader.latest, time);
  switch (event.type) {
    case 'search':
      for (const id of learnInterest(model, reader, event.query, '', day, INTEREST.search)) {
        const row = remember(reader.memory, id);
        row[Column.Searched] = addToTrace(row[Column.Searched], ALPHA.search, day);
      }
      return;
    case 'result':
      learnInterest(model, reader, event.title, event.host, day, INTEREST.result);
      return;
    case 'level':
      if (event.domain === null || model.domains.includes(event.domain))
        stateLevel(reader, event.domain, event.level);
      return;
    case 'read':
      return;
    default:
      learnTerm(model, reader, event, day);
  }
}

/** Returns the ids of the terms in `text`. */
function learnInterest(
  model: Model,
  reader: Reader,
  text: string,
  host: string,
  day: number,
  weight: number,
): string[] {
  const { senses, possibleSenses, keys, domain } = subjectOf(model, text, host);
  const share = weight / (senses.length + Number(domain >= 0));
  for (const sense of senses) creditSense(model, reader, sense, day, share);
  if (domain >= 0) creditDomain(model, reader, domain, day, share);
  return [
    ...new Set([...[...senses, ...possibleSenses].map((sense) => model.glossary.name(sense)), ...keys]),
  ];
}

function learnTerm(model: Model, reader: Reader, event: TermEvent, day: number): void {
  const { type } = event;
  const sense = event.sense === null ? -1 : model.glossary.find(event.sense);
  const row = remember(reader.memory, termId(event));
  if (type === 'pass') {
    row[Column.Passed] = addToTrace(row[Column.Passed], ALPHA.pass, day);
  } else if (type === 'known' || type === 'dismiss') {
    if (sense >= 0 && !row[Column.Hidden]) {
      // The click that opened the card to say so was no sign of not knowing.
      if (row[Column.DaysWanted] > 0) noteLevel(model, reader, sense, 'opened', -OPENED_WEIGHT);
      if (type === 'known') noteLevel(model, reader, sense, 'known', 1);
    }
    row[Column.Hidden] ||= Hidden[type];
    row[Column.DaysWanted] = 0;
  } else {
    if (sense >= 0 && row[Column.DaysWanted] === 0) noteLevel(model, reader, sense, 'opened', OPENED_WEIGHT);
    if (row[Column.DaysWanted] === 0 || day - row[Column.LastWanted] >= NEW_DAY) {
      row[Column.DaysWanted]++;
      row[Column.LastWanted] = day;
    }
    if (type === 'open') row[Column.Clicked] = addToTrace(row[Column.Clicked], ALPHA.click, day);
    else {
      if (sense >= 0 && row[Column.Hidden] === Hidden.known) noteLevel(model, reader, sense, 'known', -1);
      row[Column.Hidden] = 0;
    }
    if (sense >= 0) creditSense(model, reader, sense, day, INTEREST[type]);
    else noteOwnTerm(reader, event.term);
  }
}

/** Gives each start of `key` a row, so that a page can be searched for it a word at a time. */
function noteOwnTerm(reader: Reader, key: string): void {
  reader.hasOwnTerms = true;
  const words = key.split(' ', MAX_OWN_TERM_WORDS);
  for (let count = 1; count < words.length; count++) remember(reader.memory, words.slice(0, count).join(' '));
}

function noteLevel(
  model: Model,
  reader: Reader,
  sense: number,
  evidence: 'known' | 'opened',
  weight: number,
): void {
  model.glossary.domains(sense).forEach((domain, order) => {
    noteTerm(
      reader,
      model.domains[domain],
      evidence,
      model.glossary.difficulty(sense),
      order === 0 ? weight : weight / 3,
    );
  });
}
