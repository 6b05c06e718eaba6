import type { Bootstrapping } from './entities/bootstrap.ts';
import { rank } from './entities/ranking.ts';
import type { LogReading } from './input/log.ts';
import type { Seed } from './input/seeds.ts';

export interface Options extends LogReading, Bootstrapping {
  /** The seeds, or the path of their file. */
  seeds: Seed[] | string;
  /** Phrases to count whether or not mining would find them. */
  known: string[];
  /** The fewest records that a phrase needs. Left out, it grows with the log. */
  minCount?: number;
  /** The fewest users who must have typed anything that is written out, where the log names users. */
  minUsers: number;
  /** The most entities to list for a domain. */
  top: number;
  /** What DuckDB may hold in memory before it spills to disk. */
  megabytes: number;
}

export const DEFAULTS: Options = {
  headlines: false,
  columns: {},
  encoding: 'utf-8',
  seeds: [],
  known: [],
  method: rank,
  rounds: 5,
  grow: 10,
  minUsers: 3,
  top: 10_000,
  megabytes: 2000,
  report: () => {},
};
