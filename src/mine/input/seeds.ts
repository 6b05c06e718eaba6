import type { Database } from '../database.ts';
import { type Reading, withTable } from './table.ts';

/** A known entity of a domain. An entity of several domains is several seeds. */
export interface Seed {
  entity: string;
  domain: string;
  /** Where it stands in its file. */
  line?: number;
}

const LAYOUT = { names: { entity: ['entity'], domain: ['domain'] }, required: ['entity', 'domain'] };

/** Reads a seed file. A cell may list several domains, as the paper's "Electronics,Fruit" does. */
export function readSeeds(db: Database, path: string, reading: Reading): Promise<Seed[]> {
  return withTable(db, path, LAYOUT, reading, async ({ sql, skips }) => {
    const rows = await db.rows<Partial<Seed> & { line: number }>(`FROM ${sql} ORDER BY line`);
    const spellings = new Map<string, string>();
    const seeds = rows.flatMap(({ entity, domain, line }) => {
      if (!entity !== !domain) skips.add(entity ? 'with no domain' : 'with no entity', line);
      if (!entity || !domain) return [];
      const names = domain.split(/[,;|]/).map((name) => name.replace(/\s+/g, ' ').trim().normalize());
      return names.filter(Boolean).map((name) => {
        // "Movie" and "movie" are one domain, spelled as it first was.
        if (!spellings.has(name.toLowerCase())) spellings.set(name.toLowerCase(), name);
        return { entity, domain: spellings.get(name.toLowerCase())!, line };
      });
    });
    if (seeds.length === 0) throw new Error('no seeds below the header');
    return seeds;
  });
}
