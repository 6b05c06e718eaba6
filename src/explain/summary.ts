import type { Model } from '../model/model.ts';
import { readPassage, type Passage } from '../model/passage.ts';
import { domainFit, leadingDomain, techness, topicOf } from '../model/topic.ts';
import { termKey } from '../text/key.ts';
import { tokenize } from '../text/tokenize.ts';
import type { Article, Wikipedia, WikipediaAnswer } from './wikipedia.ts';

export interface SummaryRequest {
  /** All that Wikipedia is told, unless the glossary has a title or a fuller name for `sense`. */
  text: string;
  sense: string | null;
  /** The rest stays on the device, to choose among the results. */
  domain: string | null;
  surroundings: string;
  interestIn: (domain: number) => number;
  language: string;
}

export type Summary =
  | { status: 'found'; title: string; extract: string; url: string; translatedUrl: string | null }
  | { status: 'not-found' | 'offline' | 'failed' };

/** An article that fits the term's context worse than this is about a namesake. */
const MIN_FIT = -0.6;

export async function summaryOf(
  model: Model,
  wikipedia: Pick<Wikipedia, 'byTitle' | 'search'>,
  request: SummaryRequest,
): Promise<Summary> {
  const sense = model.glossary.find(request.sense ?? '');
  const listed = sense < 0 ? null : model.glossary.text(sense);
  const name = listed ? (listed.expansion ?? listed.term) : request.text;
  const context = passageOf(model, `${request.surroundings} ${listed?.definition ?? ''}`);
  const fit = (article: Article): number => fitOf(model, article, context, request);
  const fitting = (answer: WikipediaAnswer): Article[] =>
    answer.status === 'ok' ? answer.articles.filter((article) => sense < 0 || fit(article) > MIN_FIT) : [];

  const direct = await wikipedia.byTitle(listed?.wikipedia ?? name);
  if (direct.status !== 'ok') return direct;
  if (listed?.wikipedia && direct.articles[0]) return found(direct.articles[0], request.language);
  const hits = await wikipedia.search(name);
  const articles = [...fitting(direct), ...fitting(hits).filter((article) => isNamed(article, name))];
  const [best] = articles.sort((a, b) => fit(b) - fit(a));
  if (best) return found(best, request.language);
  return hits.status === 'ok' ? { status: 'not-found' } : hits;
}

const passageOf = (model: Model, text: string): Passage => readPassage(model, tokenize(text));

/** A search also finds articles that merely mention the term. "Compute Express Link (CXL) is…" is named CXL. */
function isNamed({ title, redirectedFrom, extract }: Article, name: string): boolean {
  const shortForm = /^[^.(]{1,80}\(([^,;)]+)/.exec(extract)?.[1];
  return [title, redirectedFrom ?? title, shortForm ?? title].some(
    (candidate) => termKey(candidate.replace(/ \(.*\)$/, '')) === termKey(name),
  );
}

function fitOf(
  model: Model,
  { extract }: Article,
  context: Passage,
  { domain, interestIn }: SummaryRequest,
): number {
  const passage = passageOf(model, extract);
  const topic = topicOf(model, passage, 0, passage.words.length);
  const contextWords = new Set(context.words.map(({ topicRow }) => topicRow));
  const shared = [...new Set(passage.words.map(({ topicRow }) => topicRow))].filter(
    (row) => row > 0 && contextWords.has(row),
  );
  const overlap = shared.reduce((sum, row) => sum + model.tables.topicWeight[row] / 255, 0);
  const domainIndex = model.domains.indexOf(domain ?? '');
  const subjectFit = domainIndex < 0 ? 0 : domainFit(topic, [domainIndex]) + Math.min(0, techness(topic));
  return 0.15 * overlap + subjectFit + 0.5 * interestIn(leadingDomain(topic));
}

function found({ title, extract, translations }: Article, language: string): Summary {
  const url = (code: string, name: string): string =>
    `https://${code}.wikipedia.org/wiki/${encodeURIComponent(name.replaceAll(' ', '_'))}`;
  const code = language.toLowerCase().split('-')[0];
  const translatedUrl = Object.hasOwn(translations, code) ? url(code, translations[code]) : null;
  return { status: 'found', title, extract, url: url('en', title), translatedUrl };
}
