import type { Model } from '../../model/model.ts';
import { countBelow } from '../../model/passage.ts';
import type { ReadingLog, Visit } from '../../recommend/reading-log.ts';

/** A term as `label --json` prints it. */
export interface Row {
  text: string;
  start: number;
  end: number;
  p: number;
  marked: boolean;
  domain: string | null;
  definition: string | null;
  explanation: string | null;
}

/** The visit's marked and asked terms, and with `all` its other candidates: distinct, and best first. */
export function rowsFor({ glossary }: Model, reader: ReadingLog, visit: Visit, all: boolean): Row[] {
  const { terms, asked } = reader.visit(
    { ...visit, text: visit.text.replace(/\r\n?/g, '\n') },
    all ? 'all' : 'marks',
  );
  const listed = [...asked, ...terms.filter(({ marked }) => marked || all)];
  const restore = offsetWithReturns(visit.text);
  return [...new Map(listed.map((term) => [term.text, term])).values()]
    .sort((a, b) => b.p - a.p || a.start - b.start)
    .map(({ p, marked, domain, sense, explanation, ...term }) => {
      const [start, end] = [restore(term.start), restore(term.end)];
      const definition = sense === null ? null : glossary.text(glossary.find(sense)).definition;
      const text = visit.text.slice(start, end);
      return { text, start, end, p: Number(p.toPrecision(4)), marked, domain, definition, explanation };
    });
}

/** The engine reads "\r\n" as one character, so that line ends change no result. This undoes that for offsets. */
function offsetWithReturns(text: string): (offset: number) => number {
  const joins = Array.from(text.matchAll(/\r\n/g), ({ index }, earlier) => index - earlier);
  return (offset) => offset + countBelow(joins, offset);
}
