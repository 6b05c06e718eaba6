import { readGlossary, spellingsOf } from '../compile/glossary.ts';
import { mine } from '../mine.ts';
import { writeTables } from '../tables.ts';

const KEPT_MONTHS = 36;

const seeds = readGlossary('data/glossary').flatMap((entry) =>
  spellingsOf(entry).flatMap((entity) => entry.domains.map((domain) => ({ entity, domain }))),
);
const tables = await mine(process.argv.slice(2), seeds);
const kept = new Set(Object.keys(tables.totals).slice(-KEPT_MONTHS));
for (const phrase of tables.phrases) {
  phrase.months = Object.fromEntries(Object.entries(phrase.months).filter(([month]) => kept.has(month)));
}
writeTables('data/mined', tables);
