import { Context } from '../../src/model/context.ts';
import { evidenceOf, mayBeEveryday } from '../../src/model/everyday.ts';
import { EVIDENCE } from '../../src/model/evidence.ts';
import { findMatches } from '../../src/model/match.ts';
import type { Model } from '../../src/model/model.ts';
import { readPassage } from '../../src/model/passage.ts';
import { bestSenses } from '../../src/model/sense.ts';
import { fitLogistic } from '../../src/reader/regression.ts';
import { tokenize } from '../../src/text/tokenize.ts';
import type { SentenceExample } from './examples.ts';

/** Evidence that the sentences hardly ever give, or nearly always, so that its weight is set by reasoning. */
const REASONED: Record<string, number> = {
  farOverlap: 0.25,
  farRival: -0.05,
  everydayPhrase: -2.5,
  partOfName: -2.5,
  inTitle: -1.5,
  tellingCapital: 1.5,
  versioned: 3,
  everyday: -2.5,
};

function evidenceIn(model: Model, { text, start, end }: SentenceExample): number[] | null {
  const passage = readPassage(model, tokenize(text));
  const match = findMatches(model, passage, 'prose').find(
    ({ first, last }) => passage.starts[first] < end && passage.ends[last] > start,
  );
  if (!match || !mayBeEveryday(model, match)) return null;
  const context = new Context(model, passage);
  const around = context.focus(match);
  return [...evidenceOf(context, around, match, bestSenses(context, around, match, () => 0).best)];
}

/** The weights of the regression that tells a technical use of a word from an everyday one. */
export function fitSenseWeights(model: Model, sentences: SentenceExample[]): Record<string, number> {
  const rows = sentences.flatMap((sentence) => {
    const evidence = evidenceIn(model, sentence);
    return evidence ? { evidence, y: sentence.isTechnical ? (1 as const) : (0 as const) } : [];
  });
  const weights = fitLogistic(
    rows.map(({ evidence, y }) => ({ x: evidence, y, weight: 1 })),
    EVIDENCE.map((name) =>
      name in REASONED ? { mean: REASONED[name], variance: 1e-9 } : { mean: 0, variance: 4 },
    ),
  );
  return Object.fromEntries(EVIDENCE.map((name, index) => [name, Number(weights[index].toFixed(3))]));
}
