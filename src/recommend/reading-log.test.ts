import { expect, it } from 'vitest';
import { builtModel } from '../cli/built.ts';
import { newReader } from '../reader/reader.ts';
import { labelDocument } from './document.ts';
import { passEvents, readEvent } from './feedback.ts';
import { ReadingLog, type Visit } from './reading-log.ts';
import { Scorer } from './score.ts';
import { DEFAULT_SELECTION } from './select.ts';

const model = builtModel();
const DAY = 86_400_000;
const START = 20_000 * DAY;

const cloud = 'Our Kubernetes cluster sits behind a load balancer, and each pod runs one Docker container.';
const crypto = 'The key exchange uses elliptic-curve cryptography, and every message carries an HMAC.';

/** The terms of `text`, `days` after the last of `visits`, which are a day apart. */
function termsAfter(visits: Partial<Visit>[], days: number, text: string) {
  const log = new ReadingLog(model, DEFAULT_SELECTION, [], START);
  visits.forEach((visit, index) => log.visit({ text: '', time: START + index * DAY, ...visit }));
  return log.visit({ text, time: START + (visits.length - 1 + days) * DAY }).terms;
}
const chanceOf = (wording: string, visits: Partial<Visit>[], days = 0) =>
  termsAfter(visits, days, cloud).find(({ text }) => text === wording)!.p;
const marksAfter = (visits: Partial<Visit>[], text: string) =>
  termsAfter(visits, 0, text).flatMap((term) => (term.marked ? term.text : []));

it('fades a searched term for days, and raises its relatives', () => {
  const searched = [{ searches: ['kubernetes tutorial'] }];
  expect(chanceOf('Kubernetes', searched)).toBeLessThan(chanceOf('Kubernetes', []) / 2);
  expect(chanceOf('Kubernetes', searched, 14)).toBeGreaterThan(chanceOf('Kubernetes', []));
  expect(chanceOf('pod', searched)).toBeGreaterThan(chanceOf('pod', []));
});

it('rests a term that was just opened, and brings back one that is opened day after day', () => {
  const opened = { text: 'We run it all on Kubernetes.', wanted: ['Kubernetes'] };
  expect(chanceOf('Kubernetes', [opened])).toBeLessThan(chanceOf('Kubernetes', []));
  expect(chanceOf('Kubernetes', [opened, opened, opened], 1)).toBeGreaterThan(chanceOf('Kubernetes', []));
});

it('fades a term that is passed over again and again', () => {
  const passed = Array.from({ length: 10 }, () => ({ text: 'We run it all on Kubernetes.', wanted: [] }));
  expect(chanceOf('Kubernetes', passed)).toBeLessThan(0.85 * chanceOf('Kubernetes', []));
});

it('carries expertise over within a domain, and no further', () => {
  const expert = [{ known: ['kubelet', 'etcd', 'StatefulSet', 'DaemonSet', 'service mesh'] }];
  const easy = 'Our Kubernetes servers sit behind a load balancer, and the apps are built with Docker.';
  expect(marksAfter([], easy)).toContain('load balancer');
  expect(marksAfter(expert, easy)).toEqual([]);
  expect(marksAfter(expert, crypto)).toEqual(marksAfter([], crypto));
  expect(marksAfter(expert, crypto)).toContain('HMAC');
});

it('reports on asked terms that are no candidates', () => {
  const log = new ReadingLog(model, DEFAULT_SELECTION, [], START);
  const { asked } = log.visit({
    text: 'A lull is a short pause in a storm.',
    time: START,
    ask: ['lull', 'absent'],
  });
  expect(asked).toMatchObject([
    { text: 'lull', start: 2, marked: false, explanation: 'a short pause in a storm' },
  ]);
});

it('stores nothing that names a term which the model does not know', () => {
  const scorer = new Scorer(model, newReader(model.id), START);
  const { terms } = labelDocument(scorer, DEFAULT_SELECTION, 'We profile ZorpQL with eBPF.');
  expect(terms.map(({ text }) => text)).toContain('ZorpQL');
  const stored = JSON.stringify([...passEvents(scorer, 'a', terms), readEvent(scorer, 'b', terms)]);
  expect(stored).toContain('ebpf');
  expect(stored).not.toMatch(/zorp/i);
});
