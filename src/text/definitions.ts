import { defines, hasOwnVerb } from './predicates.ts';
import { MAX_QUOTE, Use } from './use.ts';

const anyOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`;
const CLOSERS = String.raw`^ ?["”'’]?(?: ?\([^()]{1,60}\))?`;
const PHRASE = String.raw`(?:[^.,:()—–]|[.,](?=\w)|\.(?= ))`;
const ADVERB = String.raw`(?:(?:\w+ly|often|just) )?`;
/** "energy that …", but not "clear that …". */
const BARE_NOUN = String.raw`(?:[a-z-]+ ){0,2}[a-z-]+(?<!ed|ly|ing|ble|ant|ar|al|ful|ous|so|such|in|now) (?:that|in which) (?!the |it |we |you |they |there )`;
const PLURAL_NOUN = String.raw`(?:[\w-]+ ){0,4}[\w-]+s (?:that|which|who|whose|used|for|in which|where|of|with) `;

/** "X is a …", "Xs are …s that …", "X refers to …" */
const COPULA = new RegExp(
  String.raw`${CLOSERS}(?:, (?:or|also \w+(?: as)?) [^,.]{2,50},)? ` +
    anyOf(
      String.raw`(?:is|are|was|were) ${ADVERB}(?:(?:defined|described|understood) as |(?=an? |the |any |one (?:that|in which) |when |how |what |${BARE_NOUN}))`,
      `are (?=${PLURAL_NOUN})`,
      `${ADVERB}(?:refers? to|means|denotes?|describes|is short for) (?!that )`,
      '(?=(?:occurs?|happens?|results?) when |consists? of |measures |(?:is|are) used to )',
    ) +
    '(.{8,})',
);
/** "X, a …", "X (a …)", "X: a …" */
const APPOSITIVE = new RegExp(
  String.raw`${CLOSERS} ?(, (?:which (?:is|are|means|refers to) )?|[—–] ?|-- ?|\( ?|: )(?:(?:or|i\.e\.|that is),? )?((?:an?|the) ${PHRASE}{10,})(.*)`,
);
/** "X, in which …", and a plural with no article: "X (small programs that …)" */
const RELATIVE = new RegExp(
  `${CLOSERS} ?` +
    anyOf(
      ', (?=in which |whereby |meaning that |which (?:is|are) used (?:to|for) )',
      String.raw`(?:, which are |, or |\( ?|[—–] ?)(?=(?:[a-z-]+ ){0,3}[a-z-]+s (?:that|which|used|of|with|in which) )`,
    ) +
    `(${PHRASE}{20,})`,
);
/** "… called X", but not "the handler then called X". */
const NAMING =
  /\b(?:(?<!so.|\b(?:then|and|he|she|it|we|they|i|you|just|never|who|had|has|have|that) )called|known as|termed|referred to as|dubbed|said to be|(?:called|known as) [\w -]{3,40},? or|(?:we|they) call (?:this|it|these)) (?:an? |the )?["“'‘]? ?$/;

// Nine uses in ten are ruled out by these two, before any text is cut out.
const MAY_FOLLOW =
  /[\s*`"”'’]{0,8}(?:[(:—–]|--|,\s+(?:an?|the|which|or|also|in|whereby|meaning|i\.e|that)\b|(?:\w+ly\s|often\s)?(?:(?:is|are|was|were)\b|refer|means|denote|describes|occur|happen|result|consist|measures))/y;
const MAY_PRECEDE =
  /(?<=(?:called|(?:known|to)\s{1,4}as|termed|dubbed|to\sbe|(?:called|known\s{1,4}as)\s[^.;]{3,60}\bor|call\s\w+)\s{1,8}(?:(?:an?|the)\s{1,8})?[*`"“'‘ ]{0,3})/y;

const OPENS_CLAUSE =
  /(?:^|: |^[^,]{2,50}, |\b(?:and|but|while|whereas|that|because) )(?:(?:an?|the|the term|the word|each) )?["“]? ?$/;
const OPENERS = new Set(
  `in with for from on by at after before unlike like as if when while using to without under although because since
  once despite thanks through inside within during given compared`.split(/\s+/),
);
/** Appositives and relative clauses start with punctuation. */
const SET_OFF = /^ ?["”'’]? ?[,(:—–-]/;

const opensClause = (before: string): boolean => OPENS_CLAUSE.test(before.toLowerCase());

function endsInOpeningPhrase(before: string): boolean {
  const clause = before.slice(before.lastIndexOf(',') + 1).toLowerCase();
  return OPENERS.has(/^ ?(?:(?:and|but|so|yet) )?(\w*)/.exec(clause)![1]);
}

/** What `text` says, at this use of it, that the term from `start` to `end` is. */
export function definitionAt(text: string, start: number, end: number): string | null {
  MAY_FOLLOW.lastIndex = end;
  MAY_PRECEDE.lastIndex = start;
  const mayFollow = MAY_FOLLOW.test(text);
  const mayPrecede = MAY_PRECEDE.test(text);
  if (!mayFollow && !mayPrecede) return null;
  const use = new Use(text, start, end);
  const following = mayFollow ? (copula(use) ?? setOff(use)) : null;
  const quote = (following ?? (mayPrecede ? naming(use) : null))?.trim();
  if (!quote) return null;
  return quote.length <= MAX_QUOTE ? quote : `${quote.slice(0, MAX_QUOTE).replace(/ \S*$/, '')}…`;
}

function copula(use: Use): string | null {
  const predicate = COPULA.exec(use.after)?.[1];
  return predicate && opensClause(use.before) && defines(predicate) ? predicate : null;
}

function setOff(use: Use): string | null {
  return SET_OFF.test(use.after) ? (appositive(use) ?? RELATIVE.exec(use.after)?.[1] ?? null) : null;
}

function appositive(use: Use): string | null {
  const found = APPOSITIVE.exec(use.after);
  if (!found) return null;
  const [, opener, phrase, rest] = found;
  if (!defines(phrase) || hasOwnVerb(phrase)) return null;
  const { before } = use;
  if (opener === ': ') return opensClause(before) ? phrase : null;
  if (opener !== ', ') return phrase;
  // A comma also ends an opening phrase ("With X, a user logs in") and divides a list ("a X, a Y and a Z").
  const listGoesOn =
    /^, (?:an?|and|or) /.test(rest) && /(?:,|\b(?:an?|the|its)) (?:[\w-]+ ){0,2}$/.test(before);
  const isInList = listGoesOn || /^(?:\S+ ){2,4}(?:and|or) (?:an?|the) /.test(phrase);
  return endsInOpeningPhrase(before) || isInList ? null : phrase;
}

function naming({ before, term, after }: Use): string | null {
  // What "called" names is all of "token endpoint", not "token".
  const endsName =
    /^ ?(?:$|[^\w -]|(?:\w{1,4}|which|where|while|because|since|after|through|\w+ed|\w+s)\b)/.test(after);
  if (!endsName || !NAMING.test(before.toLowerCase())) return null;
  // In "…, a mobile OS called X" the phrase says it all; in "This is called X" the sentence does.
  const phrase = /^.*\b(an? (?:[^\s,]+ ){2,8}(?<! is | are )(?:called|known as|dubbed) \W?)$/.exec(
    before,
  )?.[1];
  if (/^(?:the|our|its) (?:\w+ ){1,2}called $/i.test(before) && after.startsWith(' to ')) return null;
  const quote =
    (phrase ?? before) + term + /^["”'’]?(?:,? (?:that|which|where|in which|to) .+)?/.exec(after)![0];
  const isAboutEarlierText = /^(?:this|that|these|it|they)\b/i.test(before) && before.split(' ').length < 6;
  return phrase || (quote.split(' ').length >= 6 && !isAboutEarlierText) ? quote : null;
}
