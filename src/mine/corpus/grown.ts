/** The array itself if it is long enough, else a copy with room to spare. */
export function grown<Values extends Float32Array | Float64Array | Int32Array | Uint8Array>(
  values: Values,
  length: number,
  room: number = 2 * values.length,
): Values {
  if (length <= values.length) return values;
  const copy = new (values.constructor as new (length: number) => Values)(Math.max(length, room));
  copy.set(values);
  return copy;
}
