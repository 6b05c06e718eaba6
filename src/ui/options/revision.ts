/** What the page shows of the reader's data is asked for again whenever `revision` changes. */
export interface Revision {
  revision: number;
  /** To be called after changing that data. */
  revise: () => void;
}
