import * as v from 'valibot';
import { termSchema, text, type Term } from './schemas.ts';

/** What a page's script holds for the one card that its reader has really opened. */
export const clickSchema = v.object({
  term: termSchema,
  /** `open` for a click on a mark, `lookup` for selected text. */
  type: v.picklist(['open', 'lookup']),
  /** The words around the term, which help to choose among Wikipedia's results. */
  surroundings: text(2000),
});
export type Click = v.InferOutput<typeof clickSchema>;

export interface Meaning {
  sense: string;
  term: string;
  expansion: string | null;
  domain: string;
  /** A piece with a sense is a term that the reader can click. */
  definition: { text: string; sense: string | null }[];
  trend: { month: string; count: number }[];
}

type Reason = 'specialist' | 'rare' | 'jargon' | 'inTheNews' | 'repeated' | 'interest' | 'wantedBefore';

export interface CardView {
  term: Term;
  surroundings: string;
  meaning: Meaning | null;
  /** Shown beside `meaning`, when the choice between them was close. */
  closeCall: Meaning | null;
  otherMeanings: Meaning[];
  reasons: Reason[];
  useWikipedia: boolean;
  /** False where "I know this" would not be stored, as in a private window. */
  takesFeedback: boolean;
  /** True on one card only, after a few, if the reader has not said whether to learn from searches. */
  offerSearchLearning: boolean;
}

export type Summary =
  | { status: 'found'; title: string; extract: string; url: string; translatedUrl: string | null }
  | { status: 'not-found' | 'offline' | 'failed' | 'switched-off' };
