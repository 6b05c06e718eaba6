import { expect, it } from 'vitest';
import { builtModel } from '../cli/built.ts';
import type { ReaderEvent, TermEvent } from './events.ts';
import { levelIn } from './expertise.ts';
import { FACTORS } from './factors.ts';
import { Interests } from './interest.ts';
import { rebuildReader } from './learn.ts';
import { isHidden, setReaderFactors } from './personal.ts';

const model = builtModel();
const DAY = 86_400_000;
const TODAY = 20_000;
const EBPF = 'ebpf@systems';

let count = 0;
const search = (query: string, day = TODAY): ReaderEvent => ({
  id: `${1e6 + count++}`,
  time: day * DAY,
  type: 'search',
  query,
});
const act = (type: TermEvent['type'], sense: string, day = TODAY): ReaderEvent => ({
  id: `${1e6 + count++}`,
  time: day * DAY,
  type,
  term: sense.split('@')[0],
  sense,
});
const readerAfter = (...events: ReaderEvent[]) => rebuildReader(model, events, TODAY * DAY);

function factorsOf(name: string, ...events: ReaderEvent[]) {
  const sense = model.glossary.find(name);
  const interests = new Interests(model, readerAfter(...events), TODAY);
  const x: number[] = [];
  setReaderFactors(x, interests, { id: name, sense, domain: model.glossary.mainDomain(sense) });
  return Object.fromEntries(FACTORS.map((factor, at) => [factor, x[at]]));
}

it('lowers query freshness by α to the power of the days since each search', () => {
  // −(0.7² + 0.7³)
  expect(
    factorsOf(EBPF, search('what is ebpf', TODAY - 2), search('EBPF', TODAY - 3)).queryFreshness,
  ).toBeCloseTo(-0.833, 2);
});

it('lowers click freshness for an opened mark, but not for a look-up', () => {
  expect(factorsOf(EBPF, act('open', EBPF, TODAY - 1)).clickFreshness).toBeCloseTo(-0.15, 2);
  expect(factorsOf(EBPF, act('lookup', EBPF))).toMatchObject({ clickFreshness: 0, wanted: 1 });
});

it('counts the days on which a term was wanted, not the clicks', () => {
  const clicks = [TODAY - 9, TODAY - 9, TODAY - 8.9, TODAY - 5, TODAY - 1].map((day) =>
    act('open', EBPF, day),
  );
  expect(factorsOf(EBPF, ...clicks).wanted).toBe(2);
});

it('credits a looked-up sense and its ancestors, and decays the credit', () => {
  // One credit of 1 beside the 1 that is unclaimed: each of the sense's three concepts has a frequency of 1/2.
  expect(factorsOf(EBPF, act('lookup', EBPF)).interest).toBeCloseTo(1 / 2, 3);
  // After 30 days the credit is 0.977³⁰ = 0.4976, and 0.4976 / 1.4976 = 0.3323.
  expect(factorsOf(EBPF, act('lookup', EBPF, TODAY - 30)).interest).toBeCloseTo(0.3323, 3);
  // Another kind of thing in the same domain shares one concept of three.
  expect(factorsOf('tib@systems', act('lookup', EBPF)).interest).toBeCloseTo(1 / 6, 3);
  expect(factorsOf('lora@ai', act('lookup', EBPF)).interest).toBe(0);
});

it('fades every sense of a term that was searched for alone, unless letter case tells them apart', () => {
  const faded = (query: string, ...names: string[]) =>
    names.map((name) => factorsOf(name, search(query)).queryFreshness < -0.9);
  expect(faded('what is a transformer', 'transformer@ai', 'transformer@energy')).toEqual([true, true]);
  expect(faded('LoRa', 'lora@ai', 'lora@networking')).toEqual([false, true]);
});

it('takes back "I know this" when the term is looked up after all', () => {
  const toAndFro = Array.from({ length: 6 }, () => [act('known', EBPF), act('lookup', EBPF)]).flat();
  expect(levelIn(readerAfter(...toAndFro), 'systems')).toBeCloseTo(1.5, 1);
});

it('takes no interest from a search for everyday things', () => {
  const reader = readerAfter(search('how to get rust off a door hinge'));
  expect(new Interests(model, reader, TODAY).inDomain(model.domains.indexOf('programming'))).toBe(0);
});

it('hides a known term until it is looked up again', () => {
  expect(isHidden(readerAfter(act('known', EBPF)), EBPF)).toBe(true);
  expect(isHidden(readerAfter(act('known', EBPF), act('lookup', EBPF)), EBPF)).toBe(false);
});

it('raises the level for "I know this" but not for "Not useful"', () => {
  // The root of 1.7 (1 − σ(1.7 (θ − 4))) = (θ − 1.5) / 0.5.
  expect(levelIn(readerAfter(act('open', EBPF), act('known', EBPF)), 'systems')).toBeCloseTo(2.3, 1);
  expect(levelIn(readerAfter(act('open', EBPF), act('dismiss', EBPF)), 'systems')).toBeCloseTo(1.5, 1);
});

it('reads an event from a clock that ran ahead as if it had just happened', () => {
  expect(readerAfter(search('ebpf', TODAY + 4000))).toEqual(readerAfter(search('ebpf')));
});
