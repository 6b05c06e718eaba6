const RUN = 4;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** For each word of `text`, whether it stands in a run of four words that `other` has too. */
export function sharedWords(text: string, other: string): boolean[] {
  const runsOf = (words: string[]): string[] => words.map((_, at) => words.slice(at, at + RUN).join(' '));
  const known = new Set(runsOf(wordsOf(other)));
  const runs = runsOf(wordsOf(text));
  const shared = runs.map(() => false);
  runs.forEach((run, at) => known.has(run) && shared.fill(true, at, at + RUN));
  return shared;
}

export const shareOf = (flags: boolean[]): number => flags.filter(Boolean).length / flags.length;

/** Whether `text` holds `excerpt`, whatever their spaces and punctuation. */
export const holds = (text: string, excerpt: string): boolean =>
  wordsOf(text).join('').includes(wordsOf(excerpt).join(''));
