import type { Article } from '../../explain/wikipedia.ts';
import type { Database } from './database.ts';

const LIFETIME_MS = 30 * 86_400_000;
export const MAX_CACHED = 500;

export async function readCache(database: Database, key: string): Promise<Article[] | undefined> {
  const cached = await database.get('wikipedia', key);
  return cached && Math.abs(Date.now() - cached.time) < LIFETIME_MS ? cached.articles : undefined;
}

/** Makes room by dropping the oldest answer. */
export async function writeCache(database: Database, key: string, articles: Article[]): Promise<void> {
  if ((await database.count('wikipedia')) >= MAX_CACHED) {
    const [oldest] = await database.getAllKeysFromIndex('wikipedia', 'time', null, 1);
    await database.delete('wikipedia', oldest);
  }
  await database.put('wikipedia', { time: Date.now(), articles }, key);
}
