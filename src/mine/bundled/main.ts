import { readEnglish } from '../compile/english.ts';
import { readGlossary, spellingsOf } from '../compile/glossary.ts';
import { readWordNet } from '../compile/wordnet.ts';
import { mine } from '../mine.ts';
import { writeTables } from '../tables.ts';
import { glossarySeeds } from './seeds.ts';
import { trim } from './trim.ts';

const logs = process.argv.slice(2);
if (logs.length === 0) throw new Error('Name a log of headlines: npm run mine:model -- LOG');

const entries = readGlossary('data/glossary');
const known = entries.flatMap(spellingsOf);
// Ten more seeds would add nothing to a domain's hundreds, so there is one round.
const tables = await mine(logs, {
  headlines: true,
  seeds: glossarySeeds(entries),
  known,
  rounds: 1,
  report: console.error,
});
writeTables('data/mined', trim(tables, known, readEnglish(readWordNet(), 'data/function-words.tsv')));
