import { type Entry, spellingsOf } from '../compile/glossary.ts';
import type { Seed } from '../input/seeds.ts';

/** The glossary's terms as seeds of their domains, without those that are also everyday words. */
export function glossarySeeds(entries: Entry[]): Seed[] {
  return entries
    .filter(({ everyday }) => !everyday)
    .flatMap((entry) =>
      spellingsOf(entry).flatMap((entity) => entry.domains.map((domain) => ({ entity, domain }))),
    );
}
