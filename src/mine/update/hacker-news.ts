import { setTimeout } from 'node:timers/promises';
import * as v from 'valibot';

/** The search yields no more hits than this, however it is paged. */
const MOST_HITS = 1000;
const TRIES = 3;
const TIMEOUT_MS = 30_000;
const LONGEST_WAIT_S = 60;

const Page = v.object({
  hits: v.array(v.object({ objectID: v.string(), title: v.nullish(v.string()), created_at_i: v.number() })),
  nbHits: v.optional(v.number(), 0),
  nbPages: v.optional(v.number(), Infinity),
});

export interface Source {
  /** The address of Algolia's search by date. */
  api: string;
  minPoints: number;
}

/** A row of a log. */
export interface Title {
  query: string;
  time: number;
}

/** The titles of the stories from one Unix second up to another. */
export async function fetchTitles(source: Source, from: number, until: number): Promise<Title[]> {
  const hits = new Map<string, v.InferOutput<typeof Page>['hits'][number]>();
  for (let page = 0; ; page++) {
    const reply = await fetchPage(source, from, until, page);
    const before = hits.size;
    for (const hit of reply.hits) hits.set(hit.objectID, hit);
    // nbHits is only an estimate, so a full thousand counts as too many as well.
    if (Math.max(reply.nbHits, hits.size) >= MOST_HITS && until - from > 1) {
      const middle = Math.floor((from + until) / 2);
      return [...(await fetchTitles(source, from, middle)), ...(await fetchTitles(source, middle, until))];
    }
    if (hits.size === before || page + 1 >= reply.nbPages) break;
  }
  return [...hits.values()].flatMap(({ title, created_at_i: time }) =>
    title && time >= from && time < until ? [{ query: title, time }] : [],
  );
}

async function fetchPage(
  { api, minPoints }: Source,
  from: number,
  until: number,
  page: number,
): Promise<v.InferOutput<typeof Page>> {
  const url = new URL(api);
  url.search = new URLSearchParams({
    tags: 'story',
    numericFilters: `created_at_i>=${from},created_at_i<${until},points>=${minPoints}`,
    hitsPerPage: String(MOST_HITS),
    page: String(page),
  }).toString();
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((cause: unknown) => {
      throw new Error(`cannot reach ${url.host}`, { cause });
    });
    if (response.ok) {
      const reply = v.safeParse(Page, await response.json().catch(() => null));
      if (reply.success) return reply.output;
      throw new Error(`${url.host} sent something other than a list of stories`);
    }
    await response.body?.cancel();
    const wait = Number(response.headers.get('Retry-After') ?? attempt);
    const mayPass = (response.status === 429 || response.status >= 500) && wait <= LONGEST_WAIT_S;
    if (!mayPass || attempt === TRIES) throw new Error(`${url.host} answered with HTTP ${response.status}`);
    await setTimeout(wait * 1000);
  }
}
