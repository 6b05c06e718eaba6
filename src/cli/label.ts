import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readExport } from '../reader/export-file.ts';
import { ReadingLog, type Visit } from '../recommend/reading-log.ts';
import { DEFAULT_SELECTION } from '../recommend/select.ts';
import { builtModel } from './built.ts';

export const help = 'termlight label FILE… [--json] [--all] [--threshold P] [--profile FILE]';

export function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: 'boolean' },
      all: { type: 'boolean' },
      threshold: { type: 'string' },
      profile: { type: 'string' },
    },
  });
  const model = builtModel();
  const selection = {
    ...DEFAULT_SELECTION,
    threshold: Number(values.threshold ?? DEFAULT_SELECTION.threshold),
  };
  const history = values.profile ? readExport(readFileSync(values.profile, 'utf8')) : [];
  const log = new ReadingLog(model, selection, history, Date.now());
  for (const file of positionals) {
    const visit: Visit = { text: readFileSync(file, 'utf8'), time: Date.now() };
    const { terms, asked } = log.visit(visit);
    const shown = terms.filter((term) => term.marked || values.all || asked.includes(term));
    const rows = shown.map(({ text, start, end, p, marked, domain, sense, explanation }) => {
      const definition = sense === null ? null : model.glossary.text(model.glossary.find(sense)).definition;
      return { text, start, end, p, marked, domain, definition, explanation };
    });
    console.log(JSON.stringify({ id: file, terms: rows }));
  }
  return Promise.resolve();
}
