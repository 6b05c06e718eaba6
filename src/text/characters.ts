/** The UTF-16 unit at `at`, or 0 outside the text. One `charCodeAt` out of range slows every later call at that place. */
export const codeAt = (text: string, at: number): number =>
  at >= 0 && at < text.length ? text.charCodeAt(at) : 0;

export const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
export const isUpper = (code: number): boolean => code >= 0x41 && code <= 0x5a;
export const isLower = (code: number): boolean => code >= 0x61 && code <= 0x7a;
export const isHyphen = (code: number): boolean => code === 0x2d || code === 0x2010 || code === 0x2011;
export const isApostrophe = (code: number): boolean => code === 0x27 || code === 0x2019;

/** Soft hyphens and zero-width characters, which may stand inside a word without being part of it. */
export const isInvisible = (code: number): boolean =>
  code === 0xad || (code >= 0x200b && code <= 0x200d) || code === 0x2060 || code === 0xfeff;

const LETTER = /[\p{L}\p{M}]/u;

export function isLetter(code: number): boolean {
  if (code < 0x80) return isLower(code | 0x20);
  // Curly quotes and dashes are most of what English has beyond ASCII: they spare us compiling LETTER.
  if (code === 0xa0 || (code >= 0x2000 && code < 0x2070)) return false;
  return LETTER.test(String.fromCharCode(code));
}

export const isLetterOrDigit = (code: number): boolean => isLower(code) || isLetter(code) || isDigit(code);
