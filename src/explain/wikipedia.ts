import * as v from 'valibot';

export interface Article {
  title: string;
  extract: string;
  /** The title that redirected here, if one did. */
  redirectedFrom: string | null;
  /** The article's titles in other languages, by language code. */
  translations: Record<string, string>;
}

/** `articles` is empty when Wikipedia has none. Only that answer may be cached: the others can pass. */
export type WikipediaAnswer = { status: 'ok'; articles: Article[] } | { status: 'offline' | 'failed' };

const API = 'https://en.wikipedia.org/w/api.php';
const QUERY = {
  action: 'query',
  format: 'json',
  formatversion: '2',
  origin: '*',
  redirects: '1',
  prop: 'extracts|pageprops|langlinks',
  exintro: '1',
  explaintext: '1',
  exchars: '500',
  ppprop: 'disambiguation',
  // All languages, so that the reader's own is picked on the device.
  lllimit: 'max',
};
const SEARCH_SYNTAX = /[:"\\*?~&|]|(^|\s)[-!]|\b(AND|OR|NOT)\b/;
const TIMEOUT_MS = 8000;
const DEFAULT_RETRY_SECONDS = 5;

const pageSchema = v.object({
  ns: v.optional(v.number(), 0),
  title: v.string(),
  index: v.optional(v.number(), 0),
  extract: v.optional(v.string(), ''),
  pageprops: v.optional(v.object({ disambiguation: v.optional(v.string()) })),
  langlinks: v.optional(
    v.array(v.object({ lang: v.pipe(v.string(), v.regex(/^[a-z-]+$/)), title: v.string() })),
    [],
  ),
});
const replySchema = v.object({
  error: v.optional(v.never()),
  errors: v.optional(v.never()),
  query: v.optional(
    v.object({
      redirects: v.optional(
        v.array(v.object({ from: v.string(), to: v.string(), tofragment: v.optional(v.string()) })),
        [],
      ),
      pages: v.optional(
        v.union([
          v.array(pageSchema),
          v.pipe(
            v.record(v.string(), pageSchema),
            v.transform((pages) => Object.values(pages)),
          ),
        ]),
        [],
      ),
    }),
    {},
  ),
});

/** Asks English Wikipedia about a term, and sends nothing else: no cookie, referrer, page or interest. */
export class Wikipedia {
  /** Requests go one at a time, well within the three that Wikimedia allows. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly fetchFrom: typeof fetch,
    private readonly now: () => number,
    private readonly userAgent: string,
    /** Keeps the time until which Wikipedia has asked to be left alone. */
    private readonly pausedUntil: { get(): Promise<number>; set(time: number): Promise<void> },
  ) {}

  /** The article of this title, unless it is missing or a disambiguation page. */
  byTitle(title: string): Promise<WikipediaAnswer> {
    // The API reads "|" and a control character as a list of titles, and cuts a title at "#".
    return /[|#\p{Cc}]/u.test(title)
      ? Promise.resolve({ status: 'ok', articles: [] })
      : this.ask({ titles: title });
  }

  /** The best few hits, best first. They may be about something else. */
  search(term: string): Promise<WikipediaAnswer> {
    // Quotation marks keep the search's own operators, such as "intitle:" and "-", from acting.
    const phrase = SEARCH_SYNTAX.test(term) ? `"${term.replace(/["\\*?~]/g, ' ')}"` : term;
    return this.ask({ generator: 'search', gsrsearch: phrase, gsrnamespace: '0', gsrlimit: '5' });
  }

  private ask(parameters: Record<string, string>): Promise<WikipediaAnswer> {
    const answer = this.queue.then(() => this.request(parameters));
    this.queue = answer;
    return answer;
  }

  private async request(parameters: Record<string, string>): Promise<WikipediaAnswer> {
    const { fetchFrom } = this;
    try {
      if (this.now() < (await this.pausedUntil.get())) return { status: 'failed' };
      const response = await fetchFrom(
        `${API}?${new URLSearchParams({ ...QUERY, ...parameters }).toString()}`,
        {
          credentials: 'omit',
          // The browser's cache would keep the term beyond a private window, and beyond an erase.
          cache: 'no-store',
          referrerPolicy: 'no-referrer',
          headers: { 'Api-User-Agent': this.userAgent },
          signal: AbortSignal.timeout(TIMEOUT_MS),
        },
      );
      if (response.status === 429 || response.status === 503)
        await this.backOff(response.headers.get('Retry-After') ?? '');
      return response.ok
        ? { status: 'ok', articles: articlesOf(await response.json()) }
        : { status: 'failed' };
    } catch (error) {
      // fetch rejects with a TypeError when there is no network, and with other errors for a time-out or a bad body.
      return { status: error instanceof TypeError ? 'offline' : 'failed' };
    }
  }

  /** `Retry-After` is a number of seconds or a date. */
  private backOff(retryAfter: string): Promise<void> {
    const until = /^\d+$/.test(retryAfter) ? this.now() + 1000 * Number(retryAfter) : Date.parse(retryAfter);
    return this.pausedUntil.set(until || this.now() + 1000 * DEFAULT_RETRY_SECONDS);
  }
}

function articlesOf(body: unknown): Article[] {
  const { pages, redirects } = v.parse(replySchema, body).query;
  const redirectTo = (title: string): (typeof redirects)[number] | undefined =>
    redirects.find(({ to }) => to === title);
  // A redirect to a section leads to a wider article, whose opening may say nothing of the term.
  const isOnTopic = (title: string, extract: string): boolean => {
    const redirect = redirectTo(title);
    return !redirect?.tofragment || extract.toLowerCase().includes(redirect.from.toLowerCase());
  };
  return pages
    .filter(({ ns, pageprops }) => ns === 0 && pageprops?.disambiguation === undefined)
    .filter(({ title, extract }) => extract.trim() !== '' && isOnTopic(title, extract))
    .sort((a, b) => a.index - b.index)
    .map(({ title, extract, langlinks }) => ({
      title,
      extract: extract.trim(),
      redirectedFrom: redirectTo(title)?.from ?? null,
      translations: Object.fromEntries(langlinks.map(({ lang, title }) => [lang, title])),
    }));
}
