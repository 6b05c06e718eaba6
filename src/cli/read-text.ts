import { createReadStream, readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export const STANDARD_INPUT = '-';
/** Some 15 million words. */
export const MAX_TEXT_BYTES = 100_000_000;

/** A file as UTF-8, or as the UTF-16 that its byte-order mark names. The mark is not part of the text. */
export async function readText(file: string, maxBytes = MAX_TEXT_BYTES): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(file, maxBytes)) {
    size += chunk.length;
    if (size > maxBytes) throw new Error(`larger than the limit of ${maxBytes / 1e6} MB`);
    chunks.push(chunk);
  }
  const text = legacyHookDecode(Buffer.concat(chunks), 'utf-8');
  // A text may hold a stray zero byte; other files have them close together.
  if (/\0.?\0/s.test(text)) throw new Error('not a text file; save it as plain text in UTF-8');
  return text;
}

/** Streams take a while to load, so they are kept for pipes, which may never end. */
function chunksOf(file: string, maxBytes: number): AsyncIterable<Buffer> | Buffer[] {
  if (file === STANDARD_INPUT) return process.stdin;
  const stats = statSync(file);
  return stats.isFile() && stats.size <= maxBytes ? [readFileSync(file)] : createReadStream(file);
}
