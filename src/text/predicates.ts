/** A definition sorts a thing into a class and then narrows the class down. */
const NARROWS =
  /\b(?:that|which|who|whose|where|when|for|of|to|with|from|in|by|on|between|\w{3,}ing|\w{3,}ed)\b/;

const JUDGING =
  'best worst better worse great good bad nice amazing awesome excellent fantastic terrible huge big biggest favorite favourite noticeable perfect important interesting impressive welcome';
const VERDICTS =
  'success failure pain joy mess breeze bargain beast nightmare disaster headache bottleneck requirement must step case matter reason problem answer future result key example';
const HEDGES = 'bit lot little really very pretty most more less only first last latest next same not no';
/** A verdict or a piece of news, though its grammar is that of a definition. */
const OPINION_WORDS = new Set(`${JUDGING} ${VERDICTS} ${HEDGES}`.split(' '));
const OPINION_PHRASE =
  /\b(?:popular new|game.changer|way to go|(?:kind|sort|part|the source|the cause) of)\b/;
/** It speaks of the writer's own affairs. */
const PERSONAL = /^(?:\S+ ){0,6}(?:my|our|I|this|these)\b/;
const MEASUREMENT = /^\w+ \W?\d[\d.]*(?!D|-bit)/;
const VERB_OF_ITS_OWN =
  /^(?:(?!\b(?:that|which|who|whose|where|when|how|what)\b).)*\b(?:is|are|was|were|has|have|had|will|would|can|could|may|might|must|should|does|did|said|says|still|just|also)\b/;

/** Whether the words after "X is" say what X is: "a lock that one thread holds", but not "a workhorse". */
export function defines(predicate: string): boolean {
  const words = predicate.trim().split(' ', 9);
  if (words.length < 4) return false;
  const opening = words.slice(0, 5).join(' ');
  const narrowsAt = opening.search(NARROWS);
  const head = narrowsAt < 0 ? opening : opening.slice(0, narrowsAt);
  if (
    isOpinion(predicate.slice(0, head.length + 3).toLowerCase()) ||
    PERSONAL.test(predicate) ||
    MEASUREMENT.test(head)
  )
    return false;
  return words.length <= 8 || narrowsAt >= 0 || NARROWS.test(predicate);
}

const isOpinion = (words: string): boolean =>
  words.match(/\w+/g)?.some((word) => OPINION_WORDS.has(word)) || OPINION_PHRASE.test(words);

/** Whether the words are a clause rather than a noun phrase. */
export const hasOwnVerb = (words: string): boolean => VERB_OF_ITS_OWN.test(words);
