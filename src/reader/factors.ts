/**
 * Each factor's place in a term's list. docs/method.md says how each is measured.
 * Up to `pageTechness` they are the same for every reader.
 */
export enum At {
  bias,
  explanative,
  explained,
  trend,
  frequency,
  inGlossary,
  difficulty,
  difficultyInContext,
  senseDoubt,
  properName,
  standard,
  rarity,
  phrase,
  acronym,
  unlistedShortForm,
  longForm,
  unlistedRarity,
  unlistedName,
  unlistedHyphenated,
  unlistedPlainness,
  unlistedInBrief,
  earlyInBrief,
  nested,
  repeats,
  early,
  example,
  endsClause,
  unlistedRepeats,
  unlistedInHardText,
  nestedInBrief,
  endsClauseInBrief,
  pageTechness,
  queryFreshness,
  clickFreshness,
  interest,
  wanted,
  passed,
  familiar,
}

export type Factor = keyof typeof At;

export const FACTORS = Object.values(At).filter((name) => typeof name === 'string') as Factor[];
export const PAGE_FACTORS = FACTORS.slice(0, At.queryFreshness);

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
