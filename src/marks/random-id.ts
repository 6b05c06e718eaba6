/** `crypto.randomUUID` is missing on pages served over plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
