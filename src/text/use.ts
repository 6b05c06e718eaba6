/** The longest quote, in characters. */
export const MAX_QUOTE = 240;

const SENTENCE_END = /[.!?](?<!\b(?:e\.g|i\.e|vs|[A-Z]).)["”)]?(?:\s|$)|;|\n\s*\n/;

const plain = (part: string): string =>
  /[^ -)+-_a-~]| {2}/.test(part) ? part.replace(/[*`]/g, '').replace(/\s+/g, ' ') : part;

/** A use of a term, with its sentence on each side: single spaces only, and no Markdown emphasis. */
export class Use {
  readonly after: string;

  constructor(
    private readonly text: string,
    private readonly start: number,
    private readonly end: number,
  ) {
    const rest = text.slice(end, end + 2 * MAX_QUOTE);
    const length = rest.search(SENTENCE_END);
    this.after = plain(length < 0 ? rest : rest.slice(0, length));
  }

  get term(): string {
    return plain(this.text.slice(this.start, this.end));
  }

  /** Cut out on demand: what follows rules out most uses. */
  get before(): string {
    const sentences = this.text.slice(Math.max(0, this.start - MAX_QUOTE), this.start).split(SENTENCE_END);
    return plain(sentences.at(-1)!).replace(/^[\s#>•-]+/, '');
  }
}
