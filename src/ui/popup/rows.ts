import { askWorker } from '../../platform/ask-worker.ts';
import type { Term } from '../../platform/schemas.ts';

/** A line of the page's glossary. */
export interface Row {
  term: string;
  expansion: string | null;
  definition: string | null;
  /** Its place among the page's marks, for a term that can be scrolled to. */
  index?: number;
}

const MAX_ROWS = 1000;

export const idOf = ({ sense, term }: Pick<Term, 'sense' | 'term'>): string => sense ?? term;

/** A row for the first use of each term that is not among `shown`. */
export async function rowsOf(terms: Term[], shown: Term[] = []): Promise<Required<Row>[]> {
  const seen = new Set(shown.map(idOf));
  const firsts = terms
    .map((term, index) => ({ ...term, index }))
    .filter((term) => !seen.has(idOf(term)) && seen.add(idOf(term)))
    .slice(0, MAX_ROWS);
  const meanings = await askWorker('meanings', { senses: firsts.map(({ sense }) => sense ?? '') });
  return firsts.map(({ text, explanation, index }, at) => ({
    term: meanings[at]?.term ?? text,
    expansion: meanings[at]?.expansion ?? null,
    definition: meanings[at]?.definition.map((piece) => piece.text).join('') ?? explanation,
    index,
  }));
}
