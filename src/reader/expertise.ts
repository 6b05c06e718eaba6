import { sigmoid } from '../model/logistic.ts';
import type { Expertise, Reader } from './reader.ts';

/** A reader one level above a term's difficulty knows it with odds of e^1.7, or 85%. */
const STEEPNESS = 1.7;
/** Of the Gaussian prior around the level that the reader stated. */
const LEVEL_VARIANCE = 0.5;

export const levelIn = (reader: Reader, domain: string): number =>
  reader.expertise[domain]?.level ?? reader.baseLevel;

/** −log of the probability that a reader of `level` does not know a term of `difficulty`. */
export function familiarity(level: number, difficulty: number): number {
  return Math.log1p(Math.exp(STEEPNESS * (level - difficulty)));
}

/** The probability that a `familiarity` stands for. */
export const chanceUnknown = (familiar: number): number => Math.exp(-familiar);

const statedAt = (level: number): Expertise => ({
  stated: level,
  known: [0, 0, 0, 0, 0],
  opened: [0, 0, 0, 0, 0],
  level,
});

/** What the reader says of a domain replaces the evidence so far. What they say in general only moves the prior. */
export function stateLevel(reader: Reader, domain: string | null, level: number): void {
  if (domain !== null) {
    reader.expertise[domain] = statedAt(level);
    return;
  }
  reader.baseLevel = level;
  for (const expertise of Object.values(reader.expertise)) {
    expertise.stated = level;
    expertise.level = likeliestLevel(expertise);
  }
}

export function noteTerm(
  reader: Reader,
  domain: string,
  evidence: 'known' | 'opened',
  difficulty: number,
  weight: number,
): void {
  const expertise = (reader.expertise[domain] ??= statedAt(reader.baseLevel));
  expertise[evidence][difficulty - 1] += weight;
  expertise.level = likeliestLevel(expertise);
}

/** The MAP level of a Rasch model, by bisection on the slope of its concave log posterior. */
function likeliestLevel({ stated, known, opened }: Expertise): number {
  let [low, high] = [0, 6];
  while (high - low > 0.005) {
    const level = (low + high) / 2;
    let slope = (stated - level) / LEVEL_VARIANCE;
    known.forEach((count, index) => {
      slope += STEEPNESS * (count - (count + opened[index]) * sigmoid(STEEPNESS * (level - index - 1)));
    });
    if (slope > 0) low = level;
    else high = level;
  }
  return (low + high) / 2;
}
