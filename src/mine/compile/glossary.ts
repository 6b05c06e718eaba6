import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { CaseRule } from '../../text/key.ts';
import { readTable } from './table.ts';

/** One row of the glossary. docs/glossary.md describes the columns. */
export interface Entry {
  /** The stable name that readers' events hold: "kernel@systems". */
  name: string;
  term: string;
  aliases: string[];
  expansion: string;
  caseRule: CaseRule;
  domains: string[];
  difficulty: number;
  kind: string;
  cues: string;
  everyday: string;
  wikipedia: string;
  definition: string;
  place: string;
}

const COLUMNS = [
  'term',
  'aliases',
  'expansion',
  'case',
  'domains',
  'difficulty',
  'kind',
  'cues',
  'everyday',
  'wikipedia',
  'definition',
] as const;

const list = (cell: string): string[] => cell.split('|').flatMap((item) => item.trim() || []);

/** Each file of `folder` is a domain. */
export function glossaryDomains(folder: string): string[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.tsv'));
  return files.map((file) => basename(file, '.tsv')).sort();
}

export function readGlossary(folder: string): Entry[] {
  return glossaryDomains(folder).flatMap((domain) =>
    readTable(join(folder, `${domain}.tsv`), COLUMNS).map(({ cells, place }) => {
      const caseRule = cells.case.toLowerCase();
      if (caseRule !== 'any' && caseRule !== 'exact')
        throw new Error(`${place}: case must be "any" or "exact".`);
      const domains = list(cells.domains.toLowerCase());
      if (domains[0] !== domain)
        throw new Error(`${place}: the first domain must be the file's own, "${domain}".`);
      return {
        name: `${cells.term.toLowerCase()}@${domain}`,
        term: cells.term,
        aliases: list(cells.aliases),
        expansion: cells.expansion,
        caseRule,
        domains,
        difficulty: Number(cells.difficulty),
        kind: cells.kind.toLowerCase(),
        cues: cells.cues,
        everyday: cells.everyday,
        wikipedia: cells.wikipedia,
        definition: cells.definition,
        place,
      };
    }),
  );
}

/** Every way in which the glossary itself writes an entry's term. */
export function spellingsOf({ term, aliases, expansion }: Entry): string[] {
  return expansion ? [term, ...aliases, expansion] : [term, ...aliases];
}
