import { WordClass } from '../../model/traits.ts';
import { termKey } from '../../text/key.ts';
import type { English } from '../compile/english.ts';
import { STOP_WORDS } from '../corpus/stop-words.ts';
import type { Tables } from '../tables.ts';

const KEPT_MONTHS = 36;
const MIN_SCORE = 0.2;
const CONTEXTS_PER_DOMAIN = 200;
const MIN_HOST_WEIGHT = 0.5;
/** A coined word that is a verb, an adjective or a measure: "Retargetable", "v2.0". */
const NOT_A_NAME = /(?:ing|ed|able|ly|less|ized?|ful|ous|ic|al)s?$|^v?\d|^.{1,2}$/;

/** Cuts mined tables down to what the extension can trust and needs. `known` are the glossary's spellings. */
export function trim(tables: Tables, known: string[], english: English): Tables {
  const months = new Set(Object.keys(tables.totals).slice(-KEPT_MONTHS));
  const phrases = tables.phrases.map((row) => ({
    ...row,
    months: Object.fromEntries(Object.entries(row.months).filter(([month]) => months.has(month))),
  }));
  const counted = new Set(phrases.map(({ phrase }) => phrase));
  const taken = new Set(known.map((spelling) => termKey(spelling)));
  const isTechName = techNames([...counted], english);
  const best = new Set(
    bestOfEach(
      tables.entities,
      (row) => row.entity,
      (row) => row.score,
      1,
    ),
  );
  const entities = tables.entities.filter(
    (row) =>
      best.has(row) &&
      row.score >= MIN_SCORE &&
      counted.has(row.entity) &&
      !taken.has(termKey(row.entity)) &&
      isTechName(row.entity),
  );
  const hosts = tables.hosts.filter(({ weight }) => weight >= MIN_HOST_WEIGHT);
  return { ...tables, phrases, entities, contexts: tellingContexts(tables.contexts), hosts };
}

/** Names with a coined word at their head ("Quarkus", "Apache ActiveMQ"), and no person or place in them. */
function techNames(phrases: string[], { classes, ranks }: English): (phrase: string) => boolean {
  const has = (word: string, bits: number): boolean => ((classes.get(word) ?? 0) & bits) > 0;
  const fullNames = phrases
    .filter((phrase) => /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(phrase))
    .map((phrase) => termKey(phrase).split(' '));
  const surnames = new Set(
    fullNames.filter(([first]) => has(first, WordClass.Person)).map(([, last]) => last),
  );
  return (phrase) => {
    const words = termKey(phrase).split(' ');
    const head = words.findLast((word) => !/^\d/.test(word)) ?? '';
    const isEnglish = (word: string): boolean =>
      has(word, WordClass.Dictionary | WordClass.Stop) || ranks.has(word);
    const isForeign = (word: string): boolean =>
      surnames.has(word) || has(word, WordClass.Person | WordClass.Place);
    // In a longer name, a word of English is mostly a stray from the title: "Introducing Quarkus".
    const isCoined =
      words.length === 1
        ? !isEnglish(head)
        : words.every((word) => !has(word, WordClass.Dictionary | WordClass.Stop)) && !isEnglish(head);
    return (
      /^\p{L}/u.test(phrase) &&
      /\p{Lu}/u.test(phrase) &&
      head !== '' &&
      isCoined &&
      !NOT_A_NAME.test(head) &&
      !words.some(isForeign)
    );
  };
}

/** Each domain's best contexts, among those that hold a word of substance and matter far more to it than to any other. */
function tellingContexts(contexts: Tables['contexts']): Tables['contexts'] {
  const own = new Set(
    bestOfEach(
      contexts,
      (row) => row.context,
      (row) => row.di,
      2,
    ),
  );
  const telling = contexts.filter(
    (row) => own.has(row) && row.context.split(' ').some((word) => word.length > 1 && !STOP_WORDS.has(word)),
  );
  const domains = new Set(telling.map(({ domain }) => domain));
  return [...domains].flatMap((name) =>
    telling.filter(({ domain }) => domain === name).slice(0, CONTEXTS_PER_DOMAIN),
  );
}

/** The best row of each key, if its value is at least `lead` times that of the next. */
function bestOfEach<Row>(
  rows: Row[],
  key: (row: Row) => string,
  value: (row: Row) => number,
  lead: number,
): Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows.toSorted((a, b) => value(b) - value(a)))
    groups.set(key(row), [...(groups.get(key(row)) ?? []), row]);
  return [...groups.values()].flatMap(([best, next]) =>
    !next || value(best) >= lead * value(next) ? [best] : [],
  );
}
