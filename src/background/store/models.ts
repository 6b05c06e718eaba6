import { openModel, type Model } from '../../model/model.ts';

/** A model file that the reader chose over the bundled one. */
export interface LoadedModel {
  bytes: ArrayBuffer;
  /** The id of the model that was bundled at the time. */
  chosenOver: number;
}

/** The loaded model, until an update brings one that is as new, or a format that leaves it behind. */
export function modelInUse(bundled: Model, loaded: LoadedModel | undefined): Model {
  if (!loaded) return bundled;
  try {
    const model = openModel(loaded.bytes);
    return loaded.chosenOver === bundled.id || model.date > bundled.date ? model : bundled;
  } catch {
    return bundled;
  }
}
