import type { GoldDocument } from './datasets.ts';

export const normalised = (term: string): string =>
  term
    .toLowerCase()
    .replace(/[\s-]+/g, ' ')
    .trim()
    .replace(/s$/, '');

export const countWords = (text: string): number => text.match(/\S+/g)?.length ?? 0;

/** The first 4 distinct terms for each 100 words. */
export function topK(ranked: string[], text: string): string[] {
  const distinct = new Map<string, string>();
  for (const term of ranked) if (!distinct.has(normalised(term))) distinct.set(normalised(term), term);
  return [...distinct.values()].slice(0, Math.max(1, Math.round(0.04 * countWords(text))));
}

export interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

export function scoresFrom(hits: number, predicted: number, gold: number): Scores {
  return {
    precision: hits / predicted || 0,
    recall: hits / gold || 0,
    f1: (2 * hits) / (predicted + gold) || 0,
  };
}

/** Over distinct terms per document, micro-averaged. */
export function score(documents: GoldDocument[], predictions: string[][]): Scores {
  let [hits, predicted, golden] = [0, 0, 0];
  documents.forEach((document, index) => {
    const gold = new Set(document.gold.map(normalised));
    const terms = new Set(predictions[index].map(normalised));
    hits += [...terms].filter((term) => gold.has(term)).length;
    predicted += terms.size;
    golden += gold.size;
  });
  return scoresFrom(hits, predicted, golden);
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell)),
  );
  const widths = header.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const lines = cells.map((row) =>
    row.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join('  '),
  );
  console.log(`\n${title}\n${lines.join('\n')}`);
}
