const RECENT_MONTHS = 3;
const MIN_RECENT_MENTIONS = 12;
const MIN_RISE = 2;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Whether a term's share of the log in the last months is well above its share in the months before. */
export function isTrending(mentions: number[], totals: number[]): boolean {
  const recent = sum(mentions.slice(-RECENT_MONTHS));
  const earlierShare = (sum(mentions.slice(0, -RECENT_MONTHS)) + 1) / sum(totals.slice(0, -RECENT_MONTHS));
  return (
    recent >= MIN_RECENT_MENTIONS && recent >= MIN_RISE * earlierShare * sum(totals.slice(-RECENT_MONTHS))
  );
}
