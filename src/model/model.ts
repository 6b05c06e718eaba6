import { EVIDENCE } from './evidence.ts';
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
  /** Those of the regression that tells a technical sense from an everyday one, in the order of `Evidence`. */
  senseWeights: number[];
  lexicon: Lexicon;
  glossary: Glossary;
  tables: Tables;
}

export function openModel(buffer: ArrayBuffer): Model {
  const { tables, checksum } = viewTables(buffer);
  const labels = (row: number): string[] => textRow(tables.labelEnds, tables.labels, row).split('\t');
  const named = (row: number, values: Float32Array): Record<string, number> =>
    Object.fromEntries(labels(row).map((name, index) => [name, values[index]]));
  const senseWeights = named(Label.SenseFactors, tables.senseWeights);
  return {
    id: checksum,
    date: labels(Label.Date)[0],
    domains: labels(Label.Domains),
    months: labels(Label.Months),
    weights: named(Label.Factors, tables.weights),
    senseWeights: EVIDENCE.map((name) => senseWeights[name] ?? 0),
    lexicon: new Lexicon(tables),
    glossary: new Glossary(tables, labels(Label.Kinds)),
    tables,
  };
}
