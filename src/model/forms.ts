import { isUpper } from '../text/characters.ts';
import { Gap } from '../text/gaps.ts';
import { appended } from './appended.ts';
import { rowStart } from './format.ts';
import { Shape } from './lexicon.ts';
import type { Model } from './model.ts';
import { spanText, type Passage, type Span } from './passage.ts';
import { caseHash, FormTrait } from './traits.ts';

/** People type searches without regard to letter case. */
export type Strictness = 'prose' | 'typed';

/** `fittingForms` for one token. Usually only its spelling matters, so the word keeps the answer. */
export function formsOfWord(model: Model, passage: Passage, at: number, strictness: Strictness): number[] {
  const word = passage.words[at];
  const isShouted = word.shape === Shape.Lower && isUpper(passage.text.charCodeAt(passage.starts[at]));
  const isUsual = strictness === 'prose' && !isShouted && !followsNumber(passage, at);
  if (isUsual && word.forms) return word.forms;
  const forms = fittingForms(model, passage, { first: at, last: at }, word.entry, strictness);
  return isUsual ? (word.forms = forms) : forms;
}

/** Those forms of lexicon row `entry` that the words are written as. */
export function fittingForms(
  { tables }: Model,
  passage: Passage,
  span: Span,
  entry: number,
  strictness: Strictness,
  written?: string,
): number[] {
  const row = tables.spellingRow[entry];
  const { shape, key } = passage.words[span.first];
  const isSingle = span.first === span.last;
  let fitting: number[] = [];
  let inOtherCase: number[] = [];
  for (let form = rowStart(tables.formEnds, row); form < tables.formEnds[row]; form++) {
    const traits = tables.formTraits[form];
    const spelling =
      traits & (FormTrait.KeepsS | FormTrait.Exact) ? (written ?? spanText(passage, span)) : '';
    if (traits & FormTrait.KeepsS && !/s$/i.test(spelling)) continue;
    if (traits & FormTrait.NeedsNumber && strictness === 'prose' && !followsNumber(passage, span.first))
      continue;
    // "CAR" is some acronym, not a car.
    const isAcronymForWord =
      traits & FormTrait.LowerCase && isSingle && shape === Shape.Acronym && key.length <= 4;
    // A word in shouted text was read as lower case.
    const differsInCase =
      isAcronymForWord ||
      (traits & FormTrait.Exact &&
        tables.formCaseHash[form] !==
          caseHash(!written && isSingle && shape === Shape.Lower ? key : spelling));
    if (differsInCase) inOtherCase = appended(inOtherCase, form);
    else fitting = appended(fitting, form);
  }
  // Whoever types "LoRa" means it, but "lora" could be either.
  const ignoresCase = strictness === 'typed' && (fitting.length === 0 || shape === Shape.Lower);
  return ignoresCase ? [...fitting, ...inOtherCase] : fitting;
}

function followsNumber({ words, gaps }: Passage, at: number): boolean {
  return gaps[at] <= Gap.Space && words[at - 1].shape === Shape.Number;
}
