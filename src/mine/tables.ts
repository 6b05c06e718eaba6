import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from './compile/table.ts';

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

/** Enough digits to rank by, and few enough that the order of a sum cannot show. */
export const rounded = (value: number): number => Number(value.toPrecision(4));

/** Every file is written in full before any takes the place of an earlier one. */
export function writeTables(folder: string, tables: Tables): void {
  const phrases = tables.phrases.toSorted((a, b) => b.count - a.count || byText(a.phrase, b.phrase));
  const inOrder = (months: Monthly): string[] => Object.keys(months).sort();
  const months = phrases
    .map(({ phrase, months }) => ({
      phrase,
      counts: inOrder(months)
        .map((month) => `${month}:${months[month]}`)
        .join(' '),
    }))
    .filter(({ counts }) => counts);
  const totals = inOrder(tables.totals).map((month) => ({ month, records: tables.totals[month] }));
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

/** The inverse of `writeTables`. */
export function readTables(folder: string): Tables {
  const read = <Text extends string, Figure extends string>(
    name: string,
    texts: Text[],
    figures: Figure[],
  ): (Record<Text, string> & Record<Figure, number>)[] =>
    readTable(join(folder, `${name}.tsv`), [...texts, ...figures]).map(({ cells, place }) => {
      const numbers = figures.map((column) => [column, figure(cells[column], place)] as const);
      return { ...cells, ...Object.fromEntries(numbers) };
    });
  const monthly = new Map(
    read('months', ['phrase', 'counts'], []).map(({ phrase, counts }) => [phrase, counts]),
  );
  const monthsOf = (phrase: string): Monthly => {
    const pairs =
      monthly
        .get(phrase)
        ?.split(' ')
        .map((pair) => pair.split(':')) ?? [];
    return Object.fromEntries(
      pairs.map(([month, count]) => [month, figure(count, `${join(folder, 'months.tsv')}: ${phrase}`)]),
    );
  };
  return {
    log: read('log', ['first_day', 'last_day'], ['records', 'recent_records'])[0],
    totals: Object.fromEntries(
      read('totals', ['month'], ['records']).map(({ month, records }) => [month, records]),
    ),
    phrases: read('phrases', ['phrase'], ['count', 'recent']).map((row) => ({
      ...row,
      months: monthsOf(row.phrase),
    })),
    entities: read('entities', ['domain', 'entity'], ['score', 'round']),
    contexts: read('contexts', ['domain', 'context'], ['di']),
    hosts: read('hosts', ['domain', 'host'], ['weight']),
  };
}

function figure(text: string, place: string): number {
  if (!text || !Number.isFinite(Number(text))) throw new Error(`${place}: "${text}" is not a number`);
  return Number(text);
}

function tsv<Column extends string>(columns: Column[], rows: Record<Column, string | number>[]): string {
  const lines = rows.map((row) => columns.map((column) => cell(row[column])).join('\t'));
  return `${[columns.join('\t'), ...lines].join('\n')}\n`;
}

/** An apostrophe keeps a spreadsheet from running a cell as a formula. */
function cell(value: string | number): string {
  const text = String(value);
  return text && '=+-@"'.includes(text[0]) ? `'${text}` : text;
}
