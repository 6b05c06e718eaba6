import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Seed } from '../../src/mine/input/seeds.ts';

/** Each domain's contexts. Some belong to two, so that only a click or a session can tell. */
const CONTEXTS: Record<string, string[]> = {
  book: ['book #', '# summary', '# author', '# paperback', '# review', '# characters', '# ending'],
  game: ['# cheats', '# for xbox', '# walkthrough', '# cd key', '# trailer', '# soundtrack', '# characters'],
  movie: ['# film', 'dvd #', 'quotes from #', '# cast', '# review', '# trailer', '# ending'],
  music: ['lyrics to #', '# lyrics', '# the song', '# chords', '# mp3', '# soundtrack', '# review'],
  // Names of no domain, in some of the same contexts.
  none: ['# jobs', '# coupons', '# hours', '# near me', '# review', '# trailer', '# summary'],
};
const NOISE = ['www # com', 'free #', '#', '# online', '# pictures'];
const TOPICS = Object.keys(CONTEXTS);
export const DOMAINS = TOPICS.filter((topic) => topic !== 'none');
const SYLLABLES = [...'bdfgklmnprtvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
const SEEDS = 200;
const FIRST_SECOND = Date.UTC(2026, 2, 1) / 1000;
const SPAN_SECONDS = 92 * 86400;

/** A made-up world of entities, and the log of its users' searches. The same size gives the same bytes. */
export class SyntheticLog {
  /** By topic, most popular first. One name in twenty belongs to two topics. */
  readonly entities: Record<string, string[]> = {};
  #state = 1;

  constructor(readonly clicks: number) {
    const perTopic = Math.max(600, Math.round(clicks / 250));
    let serial = 0;
    const name = (): string =>
      `${word(300_000 + serial++)}${this.#chance(0.5) ? ` ${word(this.#skewed(20_000))}` : ''}`;
    TOPICS.forEach((topic, index) => {
      const before = this.entities[TOPICS[index - 1]];
      this.entities[topic] = Array.from({ length: perTopic }, (_, rank) =>
        before && rank % 20 === 4 * index ? before[rank] : name(),
      );
    });
  }

  /** 200 seeds: every other one of the most popular names, each with all of its domains. */
  seeds(): Seed[] {
    const popular = Array.from({ length: SEEDS / 2 }, (_, step) =>
      DOMAINS.map((domain) => this.entities[domain][2 * step]),
    );
    const names = new Set([...new Set(popular.flat())].slice(0, SEEDS));
    return this.planted().filter(({ entity }) => names.has(entity));
  }

  planted(): Seed[] {
    return DOMAINS.flatMap((domain) => this.entities[domain].map((entity) => ({ entity, domain })));
  }

  write(path: string): Promise<void> {
    return pipeline(this.#batches(), createWriteStream(path));
  }

  *#batches(): Generator<string> {
    let batch = 'AnonID\tQuery\tQueryTime\tClickURL\n';
    for (let written = 0; written < this.clicks;) {
      const user = Math.floor((this.#random() * this.clicks) / 20);
      const topic = this.#pick(TOPICS);
      let second = FIRST_SECOND + Math.floor(this.#random() * SPAN_SECONDS);
      do {
        second += Math.floor(this.#random() * 600);
        // One search in five strays from the session's topic.
        const [query, host] = this.#click(this.#chance(0.2) ? this.#pick(TOPICS) : topic);
        const time = new Date(second * 1000).toISOString().slice(0, 19).replace('T', ' ');
        batch += `${user}\t${query}\t${time}\thttp://www.${host}.example\n`;
      } while (++written < this.clicks && this.#chance(0.75));
      if (batch.length < 1e6) continue;
      yield batch;
      batch = '';
    }
    yield batch;
  }

  #click(topic: string): [query: string, host: string] {
    const anyHost = `site${this.#skewed(100_000)}`;
    if (this.#chance(0.35)) {
      const length = 2 + Math.floor(this.#random() * 4);
      return [Array.from({ length }, () => word(this.#skewed(200_000))).join(' '), anyHost];
    }
    const names = this.entities[topic];
    const draw = this.#random();
    // Rare contexts, which the first seeds may not have, are what bootstrapping can find.
    const rare = `# ${word(250_000 + 1000 * TOPICS.indexOf(topic) + this.#skewed(1000))}`;
    const context =
      draw < 0.45
        ? this.#pick(NOISE)
        : draw < 0.85
          ? this.#pick(CONTEXTS[topic])
          : draw < 0.97
            ? rare
            : this.#pick(CONTEXTS[this.#pick(TOPICS)]);
    const host = this.#chance(0.4) ? `${topic}${this.#skewed(50)}` : anyHost;
    return [context.replace('#', names[this.#skewed(names.length)]), host];
  }

  #pick<Item>(items: Item[]): Item {
    return items[Math.floor(this.#random() * items.length)];
  }

  #chance(probability: number): boolean {
    return this.#random() < probability;
  }

  /** A rank below `size`, by Zipf's law. */
  #skewed(size: number): number {
    return Math.floor((size + 1) ** this.#random()) - 1;
  }

  /** Mulberry32. */
  #random(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }
}

/** A different made-up word for each number. */
function word(number: number): string {
  let text = '';
  for (let rest = number + SYLLABLES.length; rest > 0; rest = Math.floor(rest / SYLLABLES.length))
    text += SYLLABLES[rest % SYLLABLES.length];
  return `${text}x`;
}
