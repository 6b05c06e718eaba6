import { hashKey } from '../../model/hash.ts';
import { LOG_COUNT_SCALE } from '../../model/traits.ts';

/** Where each of `rows` ends once they are laid end to end. */
export function rowEnds(rows: { length: number }[]): number[] {
  let end = 0;
  return rows.map((row) => (end += row.length));
}

export function textRows(texts: string[]): [ends: number[], bytes: Uint8Array] {
  const rows = texts.map((text) => Buffer.from(text));
  return [rowEnds(rows), Buffer.concat(rows)];
}

/** The order in which the model looks keys up. */
export function inHashOrder<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): [Item[], number[]] {
  const hashed = [...items]
    .map((item) => ({ item, hash: hashKey(keyOf(item)) }))
    .sort((a, b) => a.hash - b.hash);
  const clash = hashed.find(({ hash }, index) => hash === hashed[index + 1]?.hash);
  if (clash) throw new Error(`Two keys share the hash of "${keyOf(clash.item)}".`);
  return [hashed.map(({ item }) => item), hashed.map(({ hash }) => hash)];
}

export const logByte = (count = 0): number => Math.min(255, Math.round(LOG_COUNT_SCALE * Math.log1p(count)));
