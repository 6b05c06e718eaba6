/** The list with one more item. Most of the engine's lists hold one, and a push would make room for seventeen. */
export function appended<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}
