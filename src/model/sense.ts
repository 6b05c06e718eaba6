import type { Context, Surroundings } from './context.ts';
import { mayBeEveryday, technicalOdds } from './everyday.ts';
import { sigmoid } from './logistic.ts';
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
  const { best, second } = bestSenses(context, around, match, interestIn);
  return {
    sense: best.sense,
    runnerUp: second && best.score - second.score < CLOSE_CALL ? second.sense : -1,
    confidence: isAmbiguous ? sigmoid(technicalOdds(context, around, match, best)) : 1,
  };
}

/** The sense with the most support, and the next. */
export function bestSenses(
  context: Context,
  around: Surroundings,
  { forms }: Match,
  interestIn: (sense: number) => number,
): { best: Support; second: Support | null } {
  let best = supportFor(context, around, forms[0]);
  let second = null;
  if (forms.length > 1) best.score += interestIn(best.sense);
  for (let at = 1; at < forms.length; at++) {
    const support = supportFor(context, around, forms[at]);
    support.score += interestIn(support.sense);
    const [winner, loser] = support.score > best.score ? [support, best] : [best, support];
    if (
      loser.sense !== winner.sense &&
      (!second || loser.score > second.score || second.sense === winner.sense)
    )
      second = loser;
    best = winner;
  }
  return { best, second };
}
