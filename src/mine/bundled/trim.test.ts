import { expect, it } from 'vitest';
import { WordClass } from '../../model/traits.ts';
import type { English } from '../compile/english.ts';
import { trim } from './trim.ts';

it('keeps coined names that the glossary lacks, and contexts that point to one domain', () => {
  const names = [
    'Quarkus',
    'Kubernetes',
    'Rocket',
    'Linus Torvalds',
    'Torvalds',
    'Oslo',
    'Rocket Quarkus',
    'v2.0',
  ];
  const classes = new Map<string, number>([
    ['rocket', WordClass.Dictionary],
    ['linus', WordClass.Person],
    ['oslo', WordClass.Place],
  ]);
  const tables = {
    log: { first_day: '', last_day: '', records: 80, recent_records: 0 },
    totals: {},
    phrases: names.map((phrase) => ({ phrase, count: 10, recent: 0, months: {} })),
    entities: [
      { domain: 'cloud', entity: 'Quarkus', score: 0.9, round: 1 },
      ...names.map((entity) => ({ domain: 'web', entity, score: 1, round: 1 })),
    ],
    contexts: [
      { domain: 'cloud', context: '# server', di: 0.2 },
      ...['with #', '# server', '# browser'].map((context) => ({ domain: 'web', context, di: 0.3 })),
    ],
    hosts: [],
  };
  const { entities, contexts } = trim(tables, ['kubernetes'], { classes, ranks: new Map() } as English);
  expect(entities).toEqual([{ domain: 'web', entity: 'Quarkus', score: 1, round: 1 }]);
  expect(contexts).toEqual([{ domain: 'web', context: '# browser', di: 0.3 }]);
});
