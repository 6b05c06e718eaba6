import { ModelError, verifyModelFile } from '../../model/format.ts';
import type { FileProblem, Status } from '../../platform/reader-data.ts';
import { adoptSettings } from '../../platform/settings.ts';
import { ExportError, exportPart, MAX_EXPORT_BYTES, parseExport } from '../../reader/export-file.ts';
import { dropModelCopy } from '../bundled-model.ts';
import { readAsItIs } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import type { Handlers } from './handler.ts';

const EVENTS_PER_PART = 2000;
/** Many times the bundled model. */
const MAX_MODEL_BYTES = 100_000_000;

const fileAt = async (url: string): Promise<Blob> => (await fetch(url)).blob();

function modelStatus({ model, bundled }: Store): Status['model'] {
  return { date: model.date, senses: model.tables.senseHashes.length, isBundled: model === bundled };
}

function modelProblem(bytes: ArrayBuffer): FileProblem | null {
  try {
    verifyModelFile(bytes);
    return null;
  } catch (error) {
    return error instanceof ModelError ? error.problem : 'damaged';
  }
}

export const fileHandlers: Handlers<
  'status' | 'export' | 'import' | 'load-model' | 'use-bundled-model' | 'erase'
> = {
  status: async (_, { store }) => ({
    model: modelStatus(store),
    storageProblem: await store.problem(),
    events: (await store.database?.count('events')) ?? 0,
  }),

  async export({ after }, { upkeep, settings: { threshold, cap } }) {
    // From here on the marks are those that the file will give.
    if (after === null) await upkeep.finish();
    const range = after === null ? null : IDBKeyRange.lowerBound(after, true);
    const events = await readAsItIs((database) => database.getAll('events', range, EVENTS_PER_PART));
    const next = events[EVENTS_PER_PART - 1]?.id ?? null;
    const text = exportPart(events, { isFirst: after === null, isLast: next === null }, { threshold, cap });
    return { text, next };
  },

  async import({ url }, { store, upkeep }) {
    const file = await fileAt(url);
    if (file.size > MAX_EXPORT_BYTES) return { problem: 'too-large' };
    try {
      const { events, selection } = parseExport(await file.text());
      const added = await store.merge(events);
      await upkeep.finish();
      await adoptSettings(selection ?? {});
      return { added };
    } catch (error) {
      return { problem: error instanceof ExportError ? error.problem : 'not-saved' };
    }
  },

  async 'load-model'({ url }, { store }) {
    const file = await fileAt(url);
    if (file.size > MAX_MODEL_BYTES) return { problem: 'too-large' };
    const bytes = await file.arrayBuffer();
    const problem = modelProblem(bytes);
    if (problem) return { problem };
    return store.useModel(bytes).then(
      () => modelStatus(store),
      () => ({ problem: 'not-saved' }),
    );
  },

  'use-bundled-model': (_, { store }) => store.useModel(null),

  erase: async (_, { store }) => void (await Promise.all([store.erase(), dropModelCopy()])),
};
