import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

/** Larger chunks make strings that V8 gives memory of their own, which doubles the time. */
const CHUNK = 1 << 15;
const LONGEST_LINE = 1_000_000;

export interface Bytes {
  /** The first of them. */
  head: Buffer;
  chunks: AsyncIterable<Buffer>;
}

/** A file's bytes, unzipped if need be. It reads the file once, so pipes work. */
export async function openBytes(path: string): Promise<Bytes> {
  const file = await peek(createReadStream(path, { highWaterMark: CHUNK }));
  if (!startsWith(file, '\x1f\x8b')) return file;
  return peek(pipeline(file.chunks, createGunzip({ chunkSize: CHUNK }), () => {}));
}

export const startsWith = ({ head }: Bytes, magic: string): boolean =>
  head.toString('latin1', 0, magic.length) === magic;

async function peek(stream: Readable): Promise<Bytes> {
  const rest = stream[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
  const first = await rest.next();
  if (first.done) throw new Error('the file is empty');
  async function* chunks(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* rest;
  }
  return { head: first.value, chunks: chunks() };
}

/** The lines of a text in batches, whatever ends them. A byte-order mark overrules `encoding`. */
export async function* lineBatches({ head, chunks }: Bytes, encoding: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder(getBOMEncoding(head) ?? encoding);
  let rest = '';
  let count = 0;
  for await (const chunk of chunks) {
    const piece = rest + decoder.decode(chunk, { stream: true });
    // A last "\r" stays behind: it may be the first half of "\r\n".
    const lines = piece.split(piece.includes('\r') ? /\r\n|\r(?!$)|\n/ : '\n');
    rest = lines.pop()!;
    count += lines.length;
    if (rest.length > LONGEST_LINE) throw new Error(`line ${count + 1}: longer than a million characters`);
    yield lines;
  }
  yield [rest.replace(/\r$/, '') + decoder.decode()];
}
