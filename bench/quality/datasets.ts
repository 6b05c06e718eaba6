import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface GoldDocument {
  text: string;
  gold: string[];
}

export const TERM_SETS = [
  'wikipedia-computing',
  'mdn-glossary',
  'kubernetes-glossary',
  'acl-rd-tec',
] as const;
export type SetName = (typeof TERM_SETS)[number] | 'arxiv-jargon';
export type Sets = Record<SetName, GoldDocument[]>;

interface ReaderDocument {
  text: string;
  labels: { reader: string; term: string; unfamiliar: boolean }[];
}

export function readLines<Row>(folder: string, file: string): Row[] {
  const text = gunzipSync(readFileSync(join(folder, `${file}.jsonl.gz`))).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
}

/** The documents that `reader` labelled, with the terms that they did not know. Without one, any reader's terms. */
export function readerDocuments(folder: string, set: string, reader?: string): GoldDocument[] {
  return readLines<ReaderDocument>(folder, `readers/${set}`).flatMap(({ text, labels }) => {
    const own = labels.filter((label) => reader === undefined || label.reader === reader);
    const gold = own.filter(({ unfamiliar }) => unfamiliar).map(({ term }) => term);
    // Both readers read every abstract; each word of word-complexity was shown to only some.
    return own.length > 0 || set === 'arxiv-jargon' ? { text, gold } : [];
  });
}

export function readSets(folder: string): Sets {
  const terms = TERM_SETS.map((name) => [name, readLines<GoldDocument>(folder, `terms/${name}`)]);
  return { ...Object.fromEntries(terms), 'arxiv-jargon': readerDocuments(folder, 'arxiv-jargon') } as Sets;
}

export function savedArticles(folder: string): { name: string; isTech: boolean; text: string }[] {
  const rows = readFileSync(join(folder, 'pages/index.tsv'), 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => {
    const [name, , , tech] = row.split('\t');
    return {
      name,
      isTech: tech === 'yes',
      text: readFileSync(join(folder, `pages/${name}.article.txt`), 'utf8'),
    };
  });
}
