import * as v from 'valibot';
import type { Visit } from '../../recommend/reading-log.ts';
import { parseTime } from './time.ts';

export interface Entry extends Visit {
  id: string | number;
}

const NOT_A_LIST = 'must be a list of strings';
const wordings = v.optional(v.array(v.string(NOT_A_LIST), NOT_A_LIST));
const stringOrNumber = v.union([v.string(), v.number()], 'must be a string or a number');

const lineSchema = v.object(
  {
    id: stringOrNumber,
    text: v.string('must be a string'),
    time: v.optional(stringOrNumber),
    searches: wordings,
    wanted: wordings,
    known: wordings,
    ask: wordings,
  },
  'is missing',
);

/** Every entry of a reading log, or an error that names the first bad line. */
export function parseLog(text: string, now: number): Entry[] {
  let time = now;
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    try {
      const entry = parseLine(line);
      if (entry.time !== undefined && entry.time !== '') time = parseTime(String(entry.time));
      return { ...entry, time };
    } catch (cause) {
      const kind = cause instanceof SyntaxError ? 'not valid JSON: ' : '';
      throw new Error(`line ${index + 1}: ${kind}${(cause as Error).message}`, { cause });
    }
  });
}

function parseLine(line: string): v.InferOutput<typeof lineSchema> {
  // Trimming also drops the byte-order marks that joining two logs leaves behind.
  const json = line.trim();
  if (!json.startsWith('{')) throw new Error('not a JSON object; a reading log has one on each line');
  const fields = Object.entries(JSON.parse(json) as object)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => [key.trim().toLowerCase(), value as unknown]);
  const { success, output, issues } = v.safeParse(lineSchema, Object.fromEntries(fields));
  if (success) return output;
  throw new Error(`"${String(issues[0].path?.[0].key)}" ${issues[0].message}`);
}
