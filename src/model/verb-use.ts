import { Gap } from '../text/gaps.ts';
import { Ending, Shape } from './lexicon.ts';
import type { Passage } from './passage.ts';
import { Role, WordClass } from './traits.ts';

/** Whether token `at` is used as a verb, as far as its two neighbours tell. */
export function isVerbUse({ words, gaps }: Passage, at: number): boolean {
  const { classes, shape, ending } = words[at];
  if (!(classes & (WordClass.Verb | WordClass.Participle | WordClass.Gerund))) return false;
  if (gaps[at] === Gap.Hyphen || gaps[at + 1] === Gap.Hyphen) return false;
  if (shape !== Shape.Lower && (shape !== Shape.Capitalised || gaps[at] < Gap.Sentence)) return false;
  const before = gaps[at] === Gap.Space ? words[at - 1] : null;
  if (before && before.role & Role.Determiner) return false;
  if (gaps[at + 1] === Gap.Space && words[at + 1].role & Role.AfterVerb) return true;
  if (!before || !(classes & WordClass.Verb)) return false;
  return (before.role & (ending === Ending.Plural ? Role.BeforeVerbInS : Role.BeforeVerb)) !== 0;
}
