/** The patterns by which a text says what one of its terms is. Each is tried at the term's start or end. */

const CLAUSE = String.raw`(?:[^.!?;\n]|\n(?!\s*\n)|[.!?](?=\w))`;
const PHRASE = String.raw`(?:[^.,!?;:()—–\n]|\n(?!\s*\n)|[.,](?=\w))`;
const CLOSERS = String.raw`\s?["”'’]?(?:\s*\([^()]{1,60}\))?`;

const IS = new RegExp(
  String.raw`${CLOSERS}(?:\s*, (?:or|also \w+(?: as)?) [^,.]{2,50},)?\s+(?:` +
    String.raw`(?:is|are|was|were) (?:(?:\w+ly|often|just) )?(?:(?:defined|described|understood) as |(?=an? |the |any |one (?:that|in which) |when |how |what |(?:[a-z-]+ ){0,2}[a-z-]+(?<!ed|ly|ing|ble|ant|ar|al|ful|ous|so|such|in|now) (?:that|in which) (?!the |it |we |you |they |there )))` +
    String.raw`|(?:(?:\w+ly|often) )?(?:refers? to|means|denotes?|describes|is short for) (?!that )` +
    String.raw`|(?=(?:occurs?|happens?|results?) when |consists? of |measures |(?:is|are) used to ))(${CLAUSE}{8,})`,
  'y',
);
const ARE = new RegExp(
  String.raw`s(?<=\ws)${CLOSERS}\s+are (?=(?:[\w-]+ ){0,4}[\w-]+s (?:that|which|who|whose|used|for|in which|where|of|with) )(${CLAUSE}{8,})`,
  'y',
);
const APPOSITIVE = new RegExp(
  String.raw`${CLOSERS}\s*(?:,\s+(?:which (?:is|are|means|refers to) )?|[—–]\s*|--\s*|\(\s*|:\s+)(?:(?:or|i\.e\.|that is),? )?((?:an?|the) ${PHRASE}{10,})`,
  'y',
);
/** "X, in which …", and a plural with no article: "X (small programs that …)". */
const RELATIVE = new RegExp(
  String.raw`${CLOSERS}\s*(?:, (?=in which |whereby |meaning that |which (?:is|are) used (?:to|for) )|(?:, which are |, or |\(\s*|\s*[—–]\s*)(?=(?:[a-z-]+ ){0,3}[a-z-]+s (?:that|which|used|of|with|in which) ))(${PHRASE}{20,})`,
  'y',
);
/** Rules out the four patterns above at once, for the nine uses in ten that none of them follows. */
const MAY_FOLLOW =
  /\s?["”'’]?\s*(?:[(:—–]|--|, (?:an?|the|which|or|also|in|whereby|meaning|i\.e|that)\b|(?:\w+ly |often )?(?:is|are|was|were|refer|mean|denote|describe|occur|happen|result|consist|measure))/y;
const CALLED =
  /(?<=(?:\b(?<!so.)called|\bknown as|\btermed|\breferred to as|\bdubbed|\bsaid to be|\b(?:called|known as) [\w -]{3,40},? or|\b(?:we|they) call (?:this|it|these))\s+(?:an? |the )?["“'‘]?)/iy;
/** What "called" names is all of "token endpoint", not "token". */
const ENDS_NAME = /\s*(?:$|[^\w\s-]|(?:\w{1,4}|which|where|while|because|since|after|through|\w+ed|\w+s)\b)/y;
const OPENS_SENTENCE =
  /(?<=(?:^|[.!?:;]["”)]?\s+|\n|(?:^|[.!?]\s+|\n)[^,.!?]{2,50}, |\b(?:and|but|while|whereas|that|because) )(?:(?:an?|the|the term|the word|each) )?["“]? ?)/iy;

/** A definition sorts a thing into a class and then narrows the class down. */
const NARROWS =
  /\b(?:that|which|who|whose|where|when|for|of|to|with|from|in|by|on|between|\w{3,}ing|\w{3,}ed)\b/;
/** A verdict or a piece of news, though its grammar is that of a definition. */
const OPINION =
  /\b(?:best|worst|better|worse|great|good|bad|nice|amazing|awesome|excellent|fantastic|terrible|huge|big|biggest|favou?rite|success|popular new|noticeable|pain|joy|mess|breeze|bargain|beast|game.changer|step|way to go|case|kind of|sort of|part of|matter|perfect|important|interesting|impressive|welcome|must|bit|lot|little|really|very|pretty|most|more|less|only|first|last|latest|next|same|reason|problem|answer|future|result|key|example|my|our|your|we|i|this|these|not|no)\b/i;
const HAS_OWN_VERB =
  /^(?:(?!\b(?:that|which|who|whose|where|when|how|what)\b).)*\b(?:is|are|was|were|has|have|had|will|would|can|could|may|might|must|should|does|did|said|says|still|just|also)\b/;
const MAX_LENGTH = 240;

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/** What `text` says, at this use of it, that the term from `start` to `end` is. */
export function definitionAt(text: string, start: number, end: number): string | null {
  MAY_FOLLOW.lastIndex = end;
  if (!MAY_FOLLOW.test(text)) return tidied(naming(text, start, end));
  const found =
    copula(text, start, end) ??
    appositive(text, start, end) ??
    matchAt(RELATIVE, text, end)?.[1] ??
    naming(text, start, end);
  return tidied(found);
}

function copula(text: string, start: number, end: number): string | null {
  const predicate = (matchAt(IS, text, end) ?? matchAt(ARE, text, end - 1))?.[1];
  return predicate && matchAt(OPENS_SENTENCE, text, start) && defines(predicate) ? predicate : null;
}

function appositive(text: string, start: number, end: number): string | null {
  const match = matchAt(APPOSITIVE, text, end);
  if (!match || !defines(match[1]) || HAS_OWN_VERB.test(match[1])) return null;
  if (match[0].trimStart()[0] === ':' && !matchAt(OPENS_SENTENCE, text, start)) return null;
  if (match[0].trimStart()[0] !== ',' || /^\W*which /.test(match[0])) return match[1];
  // A comma also ends an opening phrase ("With X, a user logs in") and divides a list ("a X, a Y and a Z").
  const before = sentenceBefore(text, start);
  const endsOpeningPhrase =
    /^(?:in|with|for|on|by|at|after|before|unlike|like|as|if|when|while|using|to|without|under|although|because|since|once)\b[^,]*$/i.test(
      before,
    );
  const after = text.slice(end + match[0].length, end + match[0].length + 12);
  const listGoesOn =
    /^, (?:an?|and|or) /.test(after) && /(?:,|\b(?:an?|the|its)) (?:[\w-]+ ){0,2}$/.test(before);
  const isInList = listGoesOn || /^(?:\S+ ){2,4}(?:and|or) (?:an?|the) /.test(match[1]);
  return endsOpeningPhrase || isInList ? null : match[1];
}

function naming(text: string, start: number, end: number): string | null {
  if (!matchAt(CALLED, text, start) || !matchAt(ENDS_NAME, text, end)) return null;
  const sentence = sentenceBefore(text, start);
  // In "…, a mobile OS called X" the phrase says it all; in "This is called X" the sentence does.
  const phrase = /.*\b(an? (?:[^\s,]+ ){2,8}(?<! is | are )(?:called|known as|dubbed) \W?)$/s.exec(
    sentence,
  )?.[1];
  const clause = /^["”'’]?(?:,? (?:that|which|where|in which|to) [^.;!?\n]+)?/.exec(
    text.slice(end, end + MAX_LENGTH),
  )![0];
  const quote = (phrase ?? sentence) + text.slice(start, end) + clause;
  const isAboutEarlierText = /^(?:this|that|these|it|they)\b/i.test(quote) && sentence.split(' ').length < 6;
  return phrase || (quote.split(' ').length >= 6 && !isAboutEarlierText) ? quote : null;
}

function defines(predicate: string): boolean {
  const head = predicate.split(/\s+/, 5).join(' ').split(NARROWS)[0];
  const words = predicate.trim().split(/\s+/).length;
  return (
    !OPINION.test(predicate.slice(0, head.length + 3)) &&
    !/^\w+ \W?\d[\d.]*(?!D|-bit)/.test(head) &&
    (words >= 5 ? NARROWS.test(predicate) || words <= 8 : words === 4)
  );
}

function sentenceBefore(text: string, at: number): string {
  return text
    .slice(Math.max(0, at - MAX_LENGTH), at)
    .split(/[.!?]["”)]?\s+|\n\s*\n/)
    .at(-1)!
    .trimStart();
}

function tidied(found: string | null): string | null {
  if (found === null) return null;
  const quote = found.replace(/\s+/g, ' ').trim();
  return quote.length <= MAX_LENGTH ? quote : `${quote.slice(0, quote.lastIndexOf(' ', MAX_LENGTH))}…`;
}
