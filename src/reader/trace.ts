/**
 * A trace holds the paper's decayed sum, Σ α^(t − tᵢ), in one number: the day on which the sum is, or was, exactly 1.
 * Days count from 1970, so a trace of 0 has long decayed to nothing.
 */

export const daysAt = (time: number): number => time / 86_400_000;

export function traceSum(trace: number, alpha: number, day: number): number {
  return trace === 0 ? 0 : alpha ** (day - trace);
}

export function addToTrace(trace: number, alpha: number, day: number, weight = 1): number {
  const added = day - Math.log(weight) / Math.log(alpha);
  if (trace === 0) return added;
  const later = Math.max(trace, added);
  return later - Math.log1p(alpha ** Math.abs(trace - added)) / Math.log(alpha);
}

/** 1 − Σ α^(t − tᵢ), kept from falling below 0. */
export function freshness(trace: number, alpha: number, day: number): number {
  return Math.max(0, 1 - traceSum(trace, alpha, day));
}
