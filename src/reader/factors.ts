/** The factors that a term has for every reader. docs/method.md says how each is measured. */
export const PAGE_FACTORS = [
  'bias',
  'explanative',
  'explained',
  'trend',
  'frequency',
  'inGlossary',
  'difficulty',
  'difficultyInContext',
  'senseDoubt',
  'properName',
  'standard',
  'rarity',
  'phrase',
  'acronym',
  'unlistedShortForm',
  'longForm',
  'unlistedRarity',
  'unlistedName',
  'unlistedHyphenated',
  'unlistedPlainness',
  'unlistedInBrief',
  'earlyInBrief',
  'nested',
  'repeats',
  'early',
  'example',
  'endsClause',
  'unlistedRepeats',
  'unlistedInHardText',
  'nestedInBrief',
  'endsClauseInBrief',
  'pageTechness',
] as const;

/**
 * The factors of one reader, each with the sign that its weight keeps through every refit.
 * Both freshness factors are the paper's less 1, so that all but `familiar` are 0 for a new reader.
 */
export const READER_FACTOR_SIGNS = {
  queryFreshness: 1,
  clickFreshness: 1,
  interest: 1,
  wanted: 1,
  passed: -1,
  familiar: -1,
} as const;

export type ReaderFactors = Record<keyof typeof READER_FACTOR_SIGNS, number>;
export type Factor = (typeof PAGE_FACTORS)[number] | keyof ReaderFactors;

export const FACTORS = [...PAGE_FACTORS, ...Object.keys(READER_FACTOR_SIGNS)] as Factor[];

/** Each factor's place in `FACTORS`. */
export const At = Object.fromEntries(FACTORS.map((name, index) => [name, index])) as Record<Factor, number>;

/** Factors or weights in the order of `FACTORS`. */
export const inFactorOrder = (values: Partial<Record<string, number>>): number[] =>
  FACTORS.map((name) => values[name] ?? 0);

/** As precise as a factor is stored or sent. */
export const rounded = (value: number): number => Math.round(100 * value) / 100;

/** Values in the order of `FACTORS`, as an event stores them: by name, so that a later release can add factors. */
export function namedFactors(values: number[]): Record<string, number> {
  const named = values.map((value, index) => [FACTORS[index], rounded(value)] as const);
  return Object.fromEntries(named.filter(([, value]) => value !== 0));
}
