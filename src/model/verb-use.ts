import { Gap } from '../text/gaps.ts';
import { Shape } from './lexicon.ts';
import type { Passage } from './passage.ts';
import { WordClass } from './traits.ts';

const DETERMINERS = new Set([
  'a',
  'an',
  'the',
  'its',
  'their',
  'your',
  'our',
  'his',
  'her',
  'my',
  'each',
  'every',
]);
const OBJECTS = new Set([
  ...DETERMINERS,
  'it',
  'them',
  'us',
  'you',
  'him',
  'me',
  'these',
  'those',
  'whether',
  'how',
]);
const SUBJECTS = new Set(['it', 'which', 'that', 'this']);

/** Whether token `at` is used as a verb, as far as its two neighbours tell. */
export function isVerbUse(passage: Passage, at: number): boolean {
  const { words, gaps } = passage;
  const { classes, shape } = words[at];
  if (!(classes & (WordClass.Verb | WordClass.Participle | WordClass.Gerund))) return false;
  if (gaps[at] === Gap.Hyphen || gaps[at + 1] === Gap.Hyphen) return false;
  if (shape !== Shape.Lower && (shape !== Shape.Capitalised || gaps[at] < Gap.Sentence)) return false;
  const before = gaps[at] === Gap.Space ? words[at - 1] : null;
  if (before && DETERMINERS.has(before.key)) return false;
  if (gaps[at + 1] === Gap.Space && OBJECTS.has(words[at + 1].key)) return true;
  if (!before || !(classes & WordClass.Verb)) return false;
  if (isPlural(passage, at))
    return (
      SUBJECTS.has(before.key) || (before.classes & WordClass.BeforeVerb && before.key !== 'to') === true
    );
  return (before.classes & WordClass.BeforeVerb) !== 0;
}

/** Whether the token lost an "s" on the way to its key. */
export function isPlural({ text, ends, words }: Passage, at: number): boolean {
  return text[ends[at] - 1] === 's' && !words[at].key.endsWith('s') && !/['’]/.test(text[ends[at] - 2]);
}
