/** The tokens of some distinct queries: query `q` has those from `tokenStarts[q]` up to `tokenStarts[q + 1]`. */
export interface TokenColumns {
  tokenStarts: Int32Array;
  forms: Int32Array;
  words: Int32Array;
  gaps: Uint8Array;
}

/** Their clicks, cut into queries by `clickStarts`. */
export interface ClickColumns {
  clickStarts: Int32Array;
  /** For each query, the sum of its clicks' counts. */
  totals: Float64Array;
  sessions: Int32Array;
  hosts: Int32Array;
  days: Int32Array;
  counts: Int32Array;
  users: Int32Array;
}

export interface Block extends TokenColumns, ClickColumns {
  /** The number of queries. */
  size: number;
}
