import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type DuckDBConnection,
  DuckDBDataChunk,
  DuckDBInstance,
  type DuckDBIntegerVector,
  INTEGER,
} from '@duckdb/node-api';

const CHUNK_ROWS = 2048;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** A DuckDB database, and a scratch folder that it spills into. */
export class Database {
  #files = 0;

  constructor(
    readonly connection: DuckDBConnection,
    private readonly folder: string,
  ) {}

  scratchFile(): string {
    return join(this.folder, `scratch-${this.#files++}`);
  }

  async run(sql: string): Promise<void> {
    await this.connection.run(sql);
  }

  async rows<Row>(sql: string): Promise<Row[]> {
    return (await this.connection.runAndReadAll(sql)).getRowObjectsJS() as Row[];
  }

  /** A result whose columns are all INTEGER and never null, a typed array for each. */
  async integers(sql: string): Promise<Int32Array[]> {
    const result = await this.connection.run(sql);
    const columns = result.columnNames().map(() => new Int32Array(result.rowCount));
    for (let index = 0, at = 0; index < result.chunkCount; index++) {
      const chunk = result.getChunk(index);
      const size = chunk.rowCount;
      columns.forEach((values, column) => {
        const vector = chunk.getColumnVector(column);
        for (let row = 0; row < size; row++) values[at + row] = vector.getItem(row) as number;
      });
      at += size;
    }
    return columns;
  }

  /** Adds rows, given column by column, to a table of INTEGER columns. */
  async append(table: string, columns: Int32Array[]): Promise<void> {
    const appender = await this.connection.createAppender(table);
    const types = columns.map(() => INTEGER);
    for (let at = 0; at < columns[0].length; at += CHUNK_ROWS) {
      const chunk = DuckDBDataChunk.create(types, Math.min(CHUNK_ROWS, columns[0].length - at));
      columns.forEach((values, column) => {
        const vector = chunk.getColumnVector(column) as DuckDBIntegerVector;
        for (let row = 0, size = vector.itemCount; row < size; row++) vector.setItem(row, values[at + row]);
        vector.flush();
      });
      appender.appendDataChunk(chunk);
    }
    appender.closeSync();
  }
}

/** Lends out a database, and deletes its files however the work ends: they hold a copy of the log. */
export async function withDatabase<T>(megabytes: number, work: (db: Database) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'termlight-'));
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    removeFolder();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  const instance = await DuckDBInstance.create(':memory:', {
    memory_limit: `${megabytes}MB`,
    temp_directory: join(folder, 'spill'),
    autoinstall_known_extensions: 'false',
  });
  const connection = await instance.connect();
  try {
    await connection.run(`SET TimeZone = 'UTC'`);
    return await work(new Database(connection, folder));
  } finally {
    connection.closeSync();
    instance.closeSync();
    for (const signal of SIGNALS) process.off(signal, interrupt);
    removeFolder();
  }
}

export function sqlText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
