import { describe, expect, it } from 'vitest';
import { mine } from '../mine.ts';
import type { Tables } from '../tables.ts';
import { logFile } from '../testing.ts';
import { rankAsPrinted } from './paper.ts';

const seedsOf = (lists: Record<string, string[]>) =>
  Object.entries(lists).flatMap(([domain, names]) => names.map((entity) => ({ entity, domain })));
const fill = (names: string[], contexts: string[]) =>
  names.flatMap((name) => contexts.map((context) => context.replace('#', name)));
const namesIn = ({ entities }: Tables, name: string) =>
  entities.filter(({ domain }) => domain === name).map(({ entity }) => entity);

const movie = ['jaws', 'alien', 'rocky', 'top gun'];
const game = ['halo', 'doom', 'myst', 'zelda'];
const seeds = seedsOf({ movie, game });
const FILLER = Array.from({ length: 60 }, (_, index) => `filler${index}`);
const QUERIES = [
  ...fill([...movie, 'star wars'], ['# film', 'www # com']),
  ...fill([...game, 'tetris'], ['# cheats', 'www # com']),
  'www banana com',
  ...FILLER,
];

describe('the formulas as printed', () => {
  // Apple is a seed of both domains, as in the paper's Table 1.
  const options = {
    seeds: seedsOf({ electronics: ['apple', 'sony', 'nokia'], fruit: ['apple', 'pear'], car: ['audi'] }),
    method: rankAsPrinted,
    minUsers: 1,
    rounds: 1,
  };
  const rows = [
    'apple laptop|shop|1',
    'sony laptop|shop|1',
    'nokia phone|shop|2',
    'www sony com|x|3',
    'www pear com|x|4',
    'www audi com|x|5',
    'dell laptop|shop|1',
    'dell jobs|y|6',
  ];

  it('give DI = EF · log DD, and p(d|e) as the mean over records', async () => {
    const { contexts, entities } = await mine([logFile('query|host|session', ...rows)], options);
    expect(contexts).toEqual([
      { domain: 'electronics', context: '# phone', di: 0.3662 }, // 1/3 · ln 3
      { domain: 'electronics', context: '# laptop', di: 0.2703 }, // 2/3 · ln 3/2
      { domain: 'fruit', context: '# laptop', di: 0.2027 }, // 1/2 · ln 3/2
    ]);
    const [electronics, fruit, car] = [(3 / 5) * (4 / 5) * (3 / 5), (2 / 4) ** 3, (1 / 3) ** 3];
    const unseen = 5 ** -3 / (5 ** -3 + 4 ** -3 + 3 ** -3);
    expect(entities[0]).toMatchObject({ domain: 'electronics', entity: 'dell' });
    expect(entities[0].score).toBeCloseTo((electronics / (electronics + fruit + car) + unseen) / 2, 4);
  });
});

describe('queries', () => {
  it('finds entities by telling contexts, not by "www # com", and leaves the seeds out', async () => {
    const tables = await mine([logFile('query', ...QUERIES)], { seeds });
    expect([namesIn(tables, 'movie'), namesIn(tables, 'game')]).toEqual([['star wars'], ['tetris']]);
    expect(tables.contexts.map(({ context }) => context)).toEqual(['# cheats', '# film']);
  });

  it('works with a single domain', async () => {
    const tables = await mine([logFile('query', ...QUERIES)], { seeds: seedsOf({ movie }) });
    expect(namesIn(tables, 'movie')[0]).toBe('star wars');
  });

  it.each(['host', 'session'])('lets the %s settle a context that two domains share', async (column) => {
    const rows = [
      ...fill([...movie, 'heat'], ['# review|m']),
      ...fill([...game, 'quake'], ['# review|g']),
      'dune|b',
      ...fill(FILLER, ['#|#']),
    ];
    const options = { seeds: [...seeds, ...seedsOf({ book: ['dune'] })], minUsers: 1 };
    const tables = await mine([logFile(`query|${column}`, ...rows)], options);
    expect([namesIn(tables, 'movie'), namesIn(tables, 'game')]).toEqual([['heat'], ['quake']]);
  });

  it('reaches further by bootstrapping, and stops when a round adds nothing', async () => {
    const log = logFile(
      'query',
      ...QUERIES,
      'heat film',
      ...fill(['heat', 'star wars', 'fargo'], ['# showtimes']),
    );
    expect(namesIn(await mine([log], { seeds, rounds: 1 }), 'movie')).not.toContain('fargo');
    const messages: string[] = [];
    const { entities } = await mine([log], { seeds, report: (message) => messages.push(message) });
    expect(entities).toContainEqual(expect.objectContaining({ domain: 'movie', entity: 'fargo', round: 2 }));
    expect(messages.filter((message) => message.startsWith('Ranking'))).toHaveLength(2);
  });

  it('writes out nothing that fewer than three users typed', async () => {
    const everyone = fill(
      ['1', '2', '3'],
      QUERIES.map((query) => `${query}|#|films.example`),
    );
    const secrets = ['jane roe film', 'jane roe', ...fill(movie, ['# secret'])];
    const log = logFile(
      'query|user|host',
      ...everyone,
      ...fill(
        ['1', '1', '1', '2'],
        secrets.map((query) => `${query}|#|roe.example`),
      ),
    );
    const tables = await mine([log], { seeds });
    expect(namesIn(tables, 'movie')).toEqual(['star wars']);
    expect(JSON.stringify(tables)).not.toMatch(/jane|roe|secret/);
    expect(JSON.stringify(await mine([log], { seeds, minUsers: 2 }))).toMatch(
      /jane roe.*# secret.*roe\.example/,
    );
  });

  it('refuses seeds that match nothing', async () => {
    const path = logFile('entity|domain', '', 'Casablanca|movie', '???|movie');
    await expect(mine([logFile('query', ...QUERIES)], { seeds: path })).rejects.toThrow(
      `${path}: line 3: the log does not hold the seed "Casablanca", nor any other`,
    );
  });
});

it('finds names in headlines by a few words on each side', async () => {
  const languages = ['Rust', 'Zig', 'Haskell', 'Ruby'];
  const titles = [
    ...fill(
      [...languages, 'Gleam'],
      ['A tiny editor written in #', 'Why the # compiler is slow', 'Notes on porting to #'],
    ),
    ...fill(
      ['Paris', 'Oslo', 'Lima'],
      ['A quiet week in #', 'Why the # metro is slow', 'Cheap flights to #'],
    ),
    ...fill(FILLER, ['Some news about #']),
  ];
  const tables = await mine([logFile('query', ...titles)], {
    seeds: seedsOf({ languages }),
    headlines: true,
  });
  expect(namesIn(tables, 'languages')[0]).toBe('Gleam');
  expect(tables.contexts.map(({ context }) => context)).toEqual(
    expect.arrayContaining(['written in #', '# compiler']),
  );
});
