import { join } from 'node:path';
import { termKey } from '../../text/key.ts';
import { readTable } from './table.ts';

/** The mined tables that the model holds, by key. docs/mining.md describes the files. */
export interface Mined {
  lastDay: string;
  counts: Map<string, number>;
  recent: Map<string, number>;
  /** The last `TREND_MONTHS` months, with the log's size in each and each phrase's mentions. */
  months: string[];
  monthTotals: number[];
  monthly: Map<string, number[]>;
  /** The best domain of each entity that the glossary lacks. */
  entityDomains: Map<string, string>;
  /** Query contexts and hosts, each with its best domain and how strongly, from 0 to 1, it points there. */
  clues: Map<string, { domain: string; weight: number }>;
}

const TREND_MONTHS = 24;

export function readMined(folder: string): Mined {
  const read = <Column extends string>(file: string, ...columns: Column[]): Record<Column, string>[] =>
    readTable(join(folder, file), columns).map(({ cells }) => cells);

  const phrases = read('phrases.tsv', 'phrase', 'count', 'recent').reverse();
  const totals = read('totals.tsv', 'month', 'records')
    .sort((a, b) => a.month.localeCompare(b.month))
    .slice(-TREND_MONTHS);
  const months = totals.map(({ month }) => month);
  const series = (counts: string): number[] => {
    const byMonth = new Map(counts.split(' ').map((pair) => pair.split(':') as [string, string]));
    return months.map((month) => Number(byMonth.get(month) ?? 0));
  };
  // Weakest first, so that the strongest row of a key is the one that a Map keeps.
  const entities = read('entities.tsv', 'domain', 'entity', 'score').sort(
    (a, b) => Number(a.score) - Number(b.score),
  );
  const contexts = read('contexts.tsv', 'domain', 'context', 'di');
  const topImportance = contexts.reduce((top, { di }) => Math.max(top, Number(di)), 0);
  const clues = [
    ...contexts.map(({ context, domain, di }) => ({
      key: context,
      domain,
      weight: Math.sqrt(Number(di) / topImportance),
    })),
    ...read('hosts.tsv', 'domain', 'host', 'weight').map(({ host, domain, weight }) => ({
      key: host,
      domain,
      weight: Number(weight),
    })),
  ].sort((a, b) => a.weight - b.weight);

  return {
    lastDay: read('log.tsv', 'last_day')[0].last_day,
    counts: new Map(phrases.map(({ phrase, count }) => [termKey(phrase), Number(count)])),
    recent: new Map(phrases.map(({ phrase, recent }) => [termKey(phrase), Number(recent)])),
    months,
    monthTotals: totals.map(({ records }) => Number(records)),
    monthly: new Map(
      read('months.tsv', 'phrase', 'counts').map((row) => [termKey(row.phrase), series(row.counts)]),
    ),
    entityDomains: new Map(entities.map(({ entity, domain }) => [termKey(entity), domain])),
    clues: new Map(clues.map(({ key, ...clue }) => [key, clue])),
  };
}
