import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Numbers of records, by YYYY-MM. */
export type Monthly = Record<string, number>;

export interface Phrase {
  phrase: string;
  count: number;
  recent: number;
  months: Monthly;
}

/** All that mining finds. docs/mining.md describes each table. */
export interface Tables {
  log: { first_day: string; last_day: string; records: number; recent_records: number };
  totals: Monthly;
  phrases: Phrase[];
  entities: { domain: string; entity: string; score: number; round: number }[];
  contexts: { domain: string; context: string; di: number }[];
  hosts: { domain: string; host: string; weight: number }[];
}

/** The same order in every locale. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Every file is written in full before any takes the place of an earlier one. */
export function writeTables(folder: string, tables: Tables): void {
  const phrases = tables.phrases.toSorted((a, b) => b.count - a.count || byText(a.phrase, b.phrase));
  const inOrder = (months: Monthly): [string, number][] =>
    Object.entries(months).sort(([a], [b]) => byText(a, b));
  const months = phrases
    .map(({ phrase, months }) => ({
      phrase,
      counts: inOrder(months)
        .map((pair) => pair.join(':'))
        .join(' '),
    }))
    .filter(({ counts }) => counts);
  const totals = inOrder(tables.totals).map(([month, records]) => ({ month, records }));
  const files = Object.entries({
    phrases: tsv(['phrase', 'count', 'recent'], phrases),
    months: tsv(['phrase', 'counts'], months),
    totals: tsv(['month', 'records'], totals),
    entities: tsv(['domain', 'entity', 'score', 'round'], tables.entities),
    contexts: tsv(['domain', 'context', 'di'], tables.contexts),
    hosts: tsv(['domain', 'host', 'weight'], tables.hosts),
    log: tsv(['first_day', 'last_day', 'records', 'recent_records'], [tables.log]),
  });
  const draft = (name: string): string => join(folder, `.${name}.${process.pid}.tmp`);
  mkdirSync(folder, { recursive: true });
  try {
    for (const [name, text] of files) writeFileSync(draft(name), text, { flush: true });
    for (const [name] of files) renameSync(draft(name), join(folder, `${name}.tsv`));
  } finally {
    for (const [name] of files) rmSync(draft(name), { force: true });
  }
}

function tsv<Column extends string>(columns: Column[], rows: Record<Column, string | number>[]): string {
  const lines = rows.map((row) => columns.map((column) => cell(row[column])).join('\t'));
  return `${[columns.join('\t'), ...lines].join('\n')}\n`;
}

/** An apostrophe keeps a spreadsheet from running a cell as a formula. */
function cell(value: string | number): string {
  return String(value).replace(/^[=+\-@"]/, "'$&");
}
