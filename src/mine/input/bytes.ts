import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { DecodeStream } from 'encoding-sniffer';

const CHUNK = 1 << 18;
const LONGEST_LINE = 1_000_000;

/** A file's bytes, unzipped if need be, and the first of them. It reads the file once, so pipes work. */
export async function openBytes(path: string): Promise<{ head: string; bytes: Readable }> {
  const file = await peek(createReadStream(path, { highWaterMark: CHUNK }));
  if (!file.head.startsWith('\x1f\x8b')) return file;
  return peek(pipeline(file.bytes, createGunzip({ chunkSize: CHUNK }), () => {}));
}

async function peek(stream: Readable): Promise<{ head: string; bytes: Readable }> {
  const chunks = stream[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
  const first = await chunks.next();
  if (first.done) throw new Error('the file is empty');
  async function* all(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* chunks;
  }
  return { head: first.value.toString('latin1', 0, 64), bytes: Readable.from(all(), { objectMode: false }) };
}

/** The lines of a text in batches, whatever ends them. A byte-order mark overrules `encoding`. */
export async function* lineBatches(bytes: Readable, encoding: string): AsyncGenerator<string[]> {
  const text = pipeline(bytes, new DecodeStream({ defaultEncoding: encoding, maxBytes: 3 }), () => {});
  let rest = '';
  let count = 0;
  for await (const chunk of text as AsyncIterable<string>) {
    const piece = rest + chunk;
    // A last "\r" stays behind: it may be the first half of "\r\n".
    const lines = piece.split(piece.includes('\r') ? /\r\n|\r(?!$)|\n/ : '\n');
    rest = lines.pop()!;
    count += lines.length;
    if (rest.length > LONGEST_LINE) throw new Error(`line ${count + 1}: longer than a million characters`);
    yield lines;
  }
  yield [rest.replace(/\r$/, '')];
}
