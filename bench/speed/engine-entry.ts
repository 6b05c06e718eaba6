import { openModel } from '../../src/model/model.ts';
import { newReader } from '../../src/reader/reader.ts';
import { labelDocument, type LabelledDocument } from '../../src/recommend/document.ts';
import { Scorer } from '../../src/recommend/score.ts';
import { DEFAULT_SELECTION } from '../../src/recommend/select.ts';

/** The whole engine, from text to scored terms, for a new reader. */
export function labeller(modelFile: ArrayBuffer): (text: string) => LabelledDocument {
  const model = openModel(modelFile);
  return (text) => labelDocument(new Scorer(model, newReader(model.id), Date.now()), DEFAULT_SELECTION, text);
}
