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
  /** What has been read of the senses met so far. */
  private readonly names = new Map<number, string>();
  private readonly rows = new Map<string, number>();
  private readonly domainLists = new Map<number, number[]>();

  constructor(
    private readonly tables: Tables,
    private readonly kinds: string[],
  ) {}

  /** The row of a sense's name, or -1. */
  find(name: string): number {
    return this.rows.get(name) ?? findKey(this.tables.senseHashes, name);
  }

  name(sense: number): string {
    let name = this.names.get(sense);
    if (name === undefined) {
      name = textRow(this.tables.senseNameEnds, this.tables.senseNames, sense);
      this.names.set(sense, name);
      this.rows.set(name, sense);
    }
    return name;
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

  /** Indexes into the model's domains, the main one first. */
  domains(sense: number): number[] {
    let domains = this.domainLists.get(sense);
    if (!domains) {
      const slots = this.tables.senseDomains.subarray(
        sense * DOMAINS_PER_SENSE,
        (sense + 1) * DOMAINS_PER_SENSE,
      );
      this.domainLists.set(sense, (domains = [...slots].filter((slot) => slot > 0).map((slot) => slot - 1)));
    }
    return domains;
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
