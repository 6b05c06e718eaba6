import type { Context, Surroundings } from './context.ts';
import { mayBeEveryday, technicalOdds } from './everyday.ts';
import type { Match } from './match.ts';
import { supportFor, type Support } from './support.ts';

export interface SenseChoice {
  sense: number;
  /** Another sense that fits almost as well, or -1. */
  runnerUp: number;
  /** The probability that the words are meant in a technical sense at all. */
  confidence: number;
}

const CLOSE_CALL = 0.35;

/** Adapted Lesk among the glossary's senses, then between the best of them and the everyday ones. */
export function chooseSense(
  context: Context,
  match: Match,
  interestIn: (sense: number) => number,
): SenseChoice {
  const { model } = context;
  const isAmbiguous = mayBeEveryday(model, match);
  if (!isAmbiguous && match.forms.length === 1)
    return { sense: model.tables.formSense[match.forms[0]], runnerUp: -1, confidence: 1 };

  const around = context.focus(match);
  const [best, ...others] = rankSenses(context, around, match, interestIn);
  const second = others.find(({ sense }) => sense !== best.sense);
  return {
    sense: best.sense,
    runnerUp: second && best.score - second.score < CLOSE_CALL ? second.sense : -1,
    confidence: isAmbiguous ? 1 / (1 + Math.exp(-technicalOdds(context, around, match, best))) : 1,
  };
}

export function rankSenses(
  context: Context,
  around: Surroundings,
  { forms }: Match,
  interestIn: (sense: number) => number,
): Support[] {
  const supports = forms.map((form) => supportFor(context, around, form));
  if (supports.length > 1) for (const support of supports) support.score += interestIn(support.sense);
  return supports.sort((a, b) => b.score - a.score);
}
