/** An acronym that the text spells out, as in "long form (LF)" or "LF (long form)". */
export interface Acronym {
  short: string;
  shortStart: number;
  long: string;
  longStart: number;
}

const BRACKETS = /[([]([^()[\]]{2,160})[)\]]/y;
/** "LF stands for …", and "LF: …" as in a legend. */
const STANDS_FOR = / (?:short for|stands for|a(?:cronym|bbreviation) (?:for|of)) ["“]?([^.,;:"”\n]{4,120})/g;
const IN_LEGEND = /[:=] (?<=[A-Z]{2}s? ?..)([^.,;:()\n]{4,120})/y;
const SHORT_FORM = /^(?=.{2,12}$)(?=.*[A-Z].*[A-Z\d]|.+[A-Z])[\wÀ-ɏ][\w.&/+ -]*$/;
const FILLER = /^(?:a|an|and|as|at|by|for|from|in|of|on|or|over|the|to|via|with|s)$/i;

export function findAcronyms(text: string): Acronym[] {
  const acronyms: Acronym[] = [];
  for (const { 1: inside, index } of matchesFrom(text, '([', BRACKETS)) {
    // "(LF; see below)", "(or LF)" and "(LF, 2019)" all name LF.
    const [, lead, content] =
      /^(\s*(?:(?:or|aka|a\.k\.a\.|i\.e\.,?|short for|called) )?["“*`]*)([^;,"”*`]*)/.exec(inside)!;
    const contentStart = index + 1 + lead.length;
    const found =
      shortInBrackets(text, index, content.trim(), contentStart) ??
      longAfter(text, index, content, contentStart);
    if (found) acronyms.push(found);
  }
  for (const { 0: whole, 1: long, index } of [
    ...text.matchAll(STANDS_FOR),
    ...matchesFrom(text, ':=', IN_LEGEND),
  ]) {
    const found = longAfter(text, index, long, index + whole.length - long.length);
    if (found) acronyms.push(found);
  }
  return acronyms;
}

/** The matches of a pattern that starts with one of a few rare characters, which `indexOf` finds far sooner. */
function matchesFrom(text: string, characters: string, sticky: RegExp): RegExpExecArray[] {
  const matches = [];
  for (const character of characters) {
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) {
      sticky.lastIndex = at;
      const match = sticky.exec(text);
      if (match) matches.push(match);
    }
  }
  return matches.sort((a, b) => a.index - b.index);
}

const isShortForm = (text: string): boolean =>
  SHORT_FORM.test(text) && text.split(/ (?!-)(?<!- )/).length <= 2;

function shortInBrackets(text: string, bracket: number, short: string, shortStart: number): Acronym | null {
  if (!isShortForm(short)) return null;
  const from = Math.max(0, bracket - 160);
  const before = text
    .slice(from, bracket)
    .trimEnd()
    .replace(/["”'’*`]{1,4}$/, '');
  const clauseStart = /^.*(?:\n\n|[.!?;:] |[()[\]])/s.exec(before)?.[0].length ?? 0;
  const words = [...before.slice(clauseStart).matchAll(/[\wÀ-ɏ]+/g)].slice(-2 * short.length - 2);
  let best: { start: number; cost: number } | null = null;
  for (let first = words.length - 1; first >= 0; first--) {
    if (words[first][0][0].toLowerCase() !== short[0].toLowerCase()) continue;
    const cost = spellingCost(
      short,
      words.slice(first).map(([word]) => word),
    );
    if (cost < (best?.cost ?? maxCost(short))) best = { start: clauseStart + words[first].index, cost };
  }
  if (!best) return null;
  const long = before.slice(best.start);
  return long.length > short.length + 1 ? { short, shortStart, long, longStart: from + best.start } : null;
}

function longAfter(text: string, at: number, following: string, longStart: number): Acronym | null {
  const before = text.slice(Math.max(0, at - 32), at);
  const short =
    /[A-Z].*[A-Z\d]|\w[A-Z]/.test(before) &&
    /(\w[\w.&/+-]*?)["”*`]*,?(?: which)?(?: is)?(?: an)?\s*$/.exec(before);
  const long = following.trim();
  if (!short || !isShortForm(short[1]) || long.length <= short[1].length + 1) return null;
  if (spellingCost(short[1], long.match(/[\wÀ-ɏ]+/g) ?? []) >= maxCost(short[1])) return null;
  return { short: short[1], shortStart: at - before.length + short.index, long, longStart };
}

const maxCost = (short: string): number => 2 + 0.6 * short.length;

/**
 * How far `words` are from spelling `short`: 0 when its letters are their initials. A letter from inside a word
 * costs a little, a word that gives no letter more, and a letter that is nowhere most.
 */
function spellingCost(short: string, words: string[]): number {
  const letters = short
    .replace(/(?<=[A-Z])s$/, '')
    .replace(/[^\wÀ-ɏ]/g, '')
    .toLowerCase();
  if (words[0]?.[0].toLowerCase() !== letters[0] || words[0].toLowerCase() === letters) return Infinity;
  // costs[n] is the least cost of getting the first n letters from the words so far.
  let costs = Array.from({ length: letters.length + 1 }, (_, count) => (count === 0 ? 0 : Infinity));
  words.forEach((written, position) => {
    const word = written.toLowerCase();
    const isFiller = FILLER.test(word);
    const next = costs.map((cost) => (position === 0 ? Infinity : cost + (isFiller ? 0.1 : 1.2)));
    for (let taken = 0; taken < letters.length; taken++) {
      let cost = costs[taken] + (isFiller && position === 0 ? 1.5 : 0);
      for (let count = taken, from = 0; count < letters.length; count++) {
        const found = word.indexOf(letters[count], from);
        if (found < 0) cost += /\d/.test(letters[count]) ? 0.5 : Infinity;
        else if (found > 0) cost += from === 0 ? 1.1 : 0.5;
        from = found < 0 ? from : found + 1;
        next[count + 1] = Math.min(next[count + 1], cost);
      }
    }
    costs = next;
  });
  return costs[letters.length];
}
