import { RARE, Shape, type Word } from '../model/lexicon.ts';
import type { Span } from '../model/passage.ts';
import { WordClass } from '../model/traits.ts';

/** Tells people and places from terms. It notes the surname of "Ada Lovelace", to know "Lovelace" later. */
export class NameFinder {
  private readonly surnames = new Set<string>();

  constructor(private readonly words: Word[]) {}

  isPersonOrPlace(span: Span): boolean {
    let at = span.first;
    while (at <= span.last && !this.isName(at, span)) at++;
    if (at > span.last) return false;
    const { classes, commonness } = this.words[at];
    const head = this.words[span.last];
    if (classes & WordClass.Person && head.shape === Shape.Capitalised) this.surnames.add(head.key);
    // "Markov blanket" is a term, though Markov was a person. After a common name, a plain noun is no term.
    return head.shape !== Shape.Lower || !(classes & WordClass.Person) || commonness > RARE;
  }

  private isName(at: number, { first, last }: Span): boolean {
    const { shape, classes, key } = this.words[at];
    if (shape === Shape.Lower || shape === Shape.Number) return false;
    if (this.surnames.has(key)) return true;
    if (shape === Shape.Acronym) return (classes & WordClass.Place) !== 0 && first === last;
    if (!(classes & (WordClass.Person | WordClass.Place))) return false;
    const isFirstName =
      (classes & WordClass.Person) !== 0 && at < last && this.words[at + 1].shape === Shape.Capitalised;
    return !(classes & WordClass.Dictionary) || isFirstName || first === last;
  }
}
