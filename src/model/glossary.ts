import { rowStart, textRow, type Tables } from './format.ts';
import { findKey } from './hash.ts';
import { DOMAINS_PER_SENSE } from './traits.ts';

export interface SenseText {
  term: string;
  expansion: string | null;
  wikipedia: string | null;
  definition: string;
}

/** The glossary's senses, by row. Rows change with every model: only names may be stored. */
export class Glossary {
  /** What has been read of the senses met so far, by row. */
  private readonly names: (string | undefined)[];
  private readonly domainLists: (number[] | undefined)[];

  constructor(
    private readonly tables: Tables,
    private readonly kinds: string[],
  ) {
    this.names = new Array<undefined>(tables.senseHashes.length);
    this.domainLists = new Array<undefined>(tables.senseHashes.length);
  }

  /** The row of a sense's name, or -1. */
  find(name: string): number {
    return findKey(this.tables.senseHashes, name);
  }

  name(sense: number): string {
    return (this.names[sense] ??= textRow(this.tables.senseNameEnds, this.tables.senseNames, sense));
  }

  text(sense: number): SenseText {
    const row = textRow(this.tables.senseTextEnds, this.tables.senseTexts, sense);
    const [term, expansion, wikipedia, definition] = row.split('\t');
    return { term, expansion: expansion || null, wikipedia: wikipedia || null, definition };
  }

  kind(sense: number): string {
    return this.kinds[this.tables.senseKind[sense]];
  }

  difficulty(sense: number): number {
    return this.tables.senseDifficulty[sense];
  }

  /** An index into the model's domains. */
  mainDomain(sense: number): number {
    return this.tables.senseDomains[sense * DOMAINS_PER_SENSE] - 1;
  }

  /** The main one first. */
  domains(sense: number): number[] {
    return (this.domainLists[sense] ??= this.readDomains(sense));
  }

  private readDomains(sense: number): number[] {
    const slots = this.tables.senseDomains.subarray(
      sense * DOMAINS_PER_SENSE,
      (sense + 1) * DOMAINS_PER_SENSE,
    );
    return [...slots].filter((slot) => slot > 0).map((slot) => slot - 1);
  }

  /** The senses that this one's cues and definition name. */
  relatives(sense: number): Uint16Array {
    const { relativeEnds, relatives } = this.tables;
    return relatives.subarray(rowStart(relativeEnds, sense), relativeEnds[sense]);
  }

  /** Mentions in each of the model's months. Empty unless the sense is trending. */
  trend(sense: number): number[] {
    const { trendEnds, trendCounts } = this.tables;
    return [...trendCounts.subarray(rowStart(trendEnds, sense), trendEnds[sense])];
  }
}
