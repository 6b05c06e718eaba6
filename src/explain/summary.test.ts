import { expect, it } from 'vitest';
import { builtModel } from '../cli/built.ts';
import { summaryOf, type SummaryRequest } from './summary.ts';
import type { Article, WikipediaAnswer } from './wikipedia.ts';

const model = builtModel();

const article = (title: string, extract: string, translations = {}): Article => ({
  title,
  extract,
  redirectedFrom: null,
  translations,
});
const having = (...articles: Article[]): WikipediaAnswer => ({ status: 'ok', articles });

async function summarize(request: Partial<SummaryRequest>, direct: WikipediaAnswer, hits = having()) {
  const sent: string[] = [];
  const answering = (answer: WikipediaAnswer) => (term: string) => (sent.push(term), Promise.resolve(answer));
  const summary = await summaryOf(
    model,
    { byTitle: answering(direct), search: answering(hits) },
    {
      text: '',
      sense: null,
      domain: null,
      surroundings: '',
      interestIn: () => 0,
      language: 'en-GB',
      ...request,
    },
  );
  return { ...summary, sent };
}

const database = article(
  'Quillon (database)',
  'Quillon is a distributed database that stores tables and answers SQL queries.',
);
const chip = article(
  'Quillon (processor)',
  'Quillon is a processor chip with eight cores, made on silicon wafers.',
);

it("asks once for the glossary's title, and links the article in the browser's language", async () => {
  const direct = having(article('Bloom filter', 'A compact set.', { de: 'Bloom/Filter ä' }));
  expect(
    await summarize({ text: 'Bloom filters', sense: 'bloom filter@data', language: 'de-AT' }, direct),
  ).toMatchObject({
    url: 'https://en.wikipedia.org/wiki/Bloom_filter',
    translatedUrl: 'https://de.wikipedia.org/wiki/Bloom%2FFilter_%C3%A4',
    sent: ['Bloom filter'],
  });
});

it('chooses among namesakes by the page, and sends only the term', async () => {
  const about = (surroundings: string) =>
    summarize({ text: 'Quillon', surroundings }, having(), having(database, chip));
  expect(await about('The chip has more cores than any processor on silicon.')).toMatchObject({
    title: chip.title,
    sent: ['Quillon', 'Quillon'],
  });
  expect(await about('Our SQL queries join two tables.')).toMatchObject({ title: database.title });
});

it("lets the reader's interest decide where the page does not", async () => {
  const interestIn = (domain: number) => Number(model.domains[domain] === 'hardware');
  expect(await summarize({ text: 'Quillon', interestIn }, having(), having(database, chip))).toMatchObject({
    title: chip.title,
  });
});

it('takes a hit that spells an acronym out, and none that only mentions the term', async () => {
  const mention = article('Computer bus', 'A bus joins parts of a computer. One of them is a link (QZL).');
  const spelled = article('Quick Zone Link', 'Quick Zone Link (QZL) is a computer bus.');
  expect(await summarize({ text: 'QZL' }, having(), having(mention))).toMatchObject({ status: 'not-found' });
  expect(await summarize({ text: 'QZL' }, having(), having(mention, spelled))).toMatchObject({
    title: spelled.title,
  });
});

it('does not explain a glossary term by its everyday namesake', async () => {
  const everyday = article(
    'Sidecar',
    'A sidecar is a one-wheeled seat for a passenger, attached to the side of a motorcycle, scooter or bicycle.',
  );
  const request = { text: 'sidecar', sense: 'sidecar@cloud', domain: 'cloud' };
  expect(await summarize(request, having(everyday), having(everyday))).toMatchObject({ status: 'not-found' });
});

it('reports a failure as one, unless it has an article already', async () => {
  expect(await summarize({ text: 'Quillon' }, { status: 'offline' })).toEqual({
    status: 'offline',
    sent: ['Quillon'],
  });
  expect(await summarize({ text: 'Quillon' }, having(), { status: 'failed' })).toMatchObject({
    status: 'failed',
  });
  expect(await summarize({ text: 'Quillon' }, having(chip), { status: 'failed' })).toMatchObject({
    status: 'found',
  });
});
