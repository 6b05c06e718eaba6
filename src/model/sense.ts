import type { Context } from './context.ts';
import { technicalOdds } from './everyday.ts';
import type { Match } from './match.ts';
import { supportFor } from './support.ts';
import { FormTrait } from './traits.ts';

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
  const { formSense, formTraits } = context.model.tables;
  const { forms } = match;
  const mayBeEveryday = forms.some((form) => formTraits[form] & (FormTrait.Everyday | FormTrait.Doubtful));
  if (!mayBeEveryday && forms.length === 1)
    return { sense: formSense[forms[0]], runnerUp: -1, confidence: 1 };

  const near = context.focus(match);
  const supports = forms.map((form) => supportFor(context, near, form));
  if (supports.length > 1) for (const support of supports) support.score += interestIn(support.sense);
  const [best, ...others] = supports.sort((a, b) => b.score - a.score);
  const second = others.find(({ sense }) => sense !== best.sense);
  return {
    sense: best.sense,
    runnerUp: second && best.score - second.score < CLOSE_CALL ? second.sense : -1,
    confidence: mayBeEveryday ? 1 / (1 + Math.exp(-technicalOdds(context, near, match, best))) : 1,
  };
}
