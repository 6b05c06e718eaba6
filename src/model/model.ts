import { Label, textRow, viewTables, type Tables } from './format.ts';
import { Glossary } from './glossary.ts';
import { Lexicon } from './lexicon.ts';

export interface Model {
  /** Differs between any two models. */
  id: number;
  /** The last day of the log that it was mined from, as YYYY-MM-DD. */
  date: string;
  domains: string[];
  /** The months of every trend, as YYYY-MM. */
  months: string[];
  /** The regression's shipped weights, by factor. */
  weights: Record<string, number>;
  lexicon: Lexicon;
  glossary: Glossary;
  tables: Tables;
}

export function openModel(buffer: ArrayBuffer): Model {
  const { tables, checksum } = viewTables(buffer);
  const labels = (row: number): string[] => textRow(tables.labelEnds, tables.labels, row).split('\t');
  return {
    id: checksum,
    date: labels(Label.Date)[0],
    domains: labels(Label.Domains),
    months: labels(Label.Months),
    weights: Object.fromEntries(labels(Label.Factors).map((name, index) => [name, tables.weights[index]])),
    lexicon: new Lexicon(tables),
    glossary: new Glossary(tables, labels(Label.Kinds)),
    tables,
  };
}
