/** Control characters can drive a terminal, and the bidirectional ones reorder what it shows. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Text from a file or a page as one line that a terminal only displays. */
export const plainLine = (text: string): string => text.replace(/\s+/g, ' ').replace(UNSAFE, '\ufffd').trim();

/** `JSON.stringify` alone leaves the upper control characters as they are. */
export const jsonLine = (value: unknown): string =>
  JSON.stringify(value).replace(
    UNSAFE,
    (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Resolves once the line is written, so that a slow or closed pipe holds back the work. */
export function print(line: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${line}\n`, (error) => error || resolve()));
}
