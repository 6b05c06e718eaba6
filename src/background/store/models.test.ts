import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { builtModel, builtPath } from '../../cli/built.ts';
import { modelInUse } from './models.ts';

const model = builtModel();
const bytes = new Uint8Array(readFileSync(builtPath('chrome/model.bin'))).buffer;

it.each([
  ['is used, even if older, while the bundled one stays', { id: 1, date: '2999-01-01' }, bytes, model.id],
  ['outlasts an update with an older one', { id: 2, date: '2000-01-01' }, bytes, model.id],
  ['gives way to an update with a newer one', { id: 2, date: '2999-01-01' }, bytes, 2],
  ['gives way if it can no longer be read', { id: 1, date: '2000-01-01' }, bytes.slice(0, 64), 1],
])('a loaded model %s', (_, bundled, file, id) => {
  expect(modelInUse({ ...model, ...bundled }, { bytes: file, chosenOver: 1 }).id).toBe(id);
});
