import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** Whether a name is right for a domain. */
export type Judge = (name: string) => boolean;

const plain = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+#]+/gu, ' ')
    .trim();
const lines = (path: string): string[] => gunzipSync(readFileSync(path)).toString().split('\n');

/** Names must match whole, but for letter case and punctuation. */
export function listJudge(names: string[]): Judge {
  const known = new Set(names.map(plain));
  return (name) => known.has(plain(name));
}

/** A file with a title a line. */
export const titleJudge = (path: string): Judge => listJudge(lines(path));

/** A file with the columns term and aliases. */
export function vocabularyJudge(path: string): Judge {
  const rows = lines(path)
    .slice(1)
    .map((line) => line.split('\t'));
  return listJudge(rows.flatMap(([term, aliases = '']) => [term, ...aliases.split('|')]));
}

/** A list that is too short has wrong answers in its empty places. */
export function precisionAt(count: number, names: string[], judge: Judge): number {
  return names.slice(0, count).filter(judge).length / count;
}
