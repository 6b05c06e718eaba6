import { afterLayout, watchLayout } from '../marks/drawing/frames.ts';
import { MAX_MARKS } from '../marks/labelling/labeller.ts';
import { Marker } from '../marks/marker.ts';
import { findArticle } from '../marks/reading/article.ts';
import { Outliner } from '../marks/reading/outline.ts';
import { MAX_LENGTH } from '../marks/reading/walk.ts';
import { inSlices } from '../platform/slices.ts';
import type { MarkList, NoMarksReason } from '../platform/tab-messages.ts';
import { Changes } from './changes.ts';
import { Pacer } from './pacer.ts';
import { Passes } from './passes.ts';
import { whyUnreadable } from './unreadable.ts';
import type { Off } from '../platform/sites.ts';

/** How long a new reading waits, after new prose and after any other change. */
const SOON_MS = 80;
const LATER_MS = 1500;
/** A progress bar or an animation changes the page in every frame, and seldom moves its text. */
const RESTLESS_PAINT_MS = 250;
/** A page that is too busy is left alone for a while, twice as long each time. */
const FIRST_REST_MS = 4000;

type Stop = Off | 'failed' | 'too-busy';

interface Hooks {
  onCount(count: number): void;
  /** Called before each piece of work, so that a script which has outlived its extension can abort. */
  onWake(): void;
}

/** One page's life: it reads the article, has it marked, and keeps up with changes while someone is looking. */
export class Page {
  readonly marker: Marker;
  readonly #passes: Passes;
  readonly #outliner = new Outliner();
  readonly #readings = new Pacer(() => this.#read());
  readonly #repaints = new Pacer(() => this.marker.painter.repaint());
  readonly #changes: Changes;
  /** The address at the last reading, or null before the first. */
  #address: string | null = null;
  #finding: NoMarksReason | null = null;
  #stopped: Stop | null = null;
  #isWatching = false;
  #storms = 0;

  constructor(
    private readonly signal: AbortSignal,
    private readonly hooks: Hooks,
  ) {
    this.marker = new Marker(signal, {
      onLabels: (problem) => (problem ? this.stop(problem) : this.#reportCount()),
      onView: (view) => this.#passes.see(view),
      isResting: () => !this.#isWatching,
    });
    this.#passes = new Passes(this.marker.controls.opened);
    this.#changes = new Changes({
      onEdit: (node) => this.#outliner.forget(node),
      onBatch: (hasProse, isRestless) => this.#onChange(hasProse, isRestless),
      onStorm: () => {
        this.stop('too-busy');
        setTimeout(
          () => this.#stopped === 'too-busy' && this.#resume(),
          FIRST_REST_MS * 2 ** Math.min(this.#storms++, 4),
        );
      },
    });
    const onVisibility = ({ isTrusted }: Event): unknown =>
      isTrusted && (document.hidden ? this.#rest() : this.wake());
    document.addEventListener('visibilitychange', onVisibility, { signal });
    // A custom element that is defined late shows its text with no change to the document's nodes.
    if (document.querySelector(':not(:defined)'))
      addEventListener('load', () => this.#onChange(true), { signal });
    // So do popovers, and styles that follow a checkbox, the anchor or the window's width.
    for (const type of ['toggle', 'change', 'hashchange', 'resize'])
      addEventListener(type, () => this.#onChange(type !== 'resize'), { capture: true, signal });
    signal.addEventListener('abort', () => this.#rest());
    if (!document.hidden) this.wake();
  }

  get state(): MarkList['state'] {
    if (this.#stopped) return this.isOff ? 'off' : 'done';
    const isBehind = this.#address !== addressNow() || this.marker.roots[0]?.isConnected === false;
    return isBehind || this.marker.labeller.pending.length > 0 ? 'working' : 'done';
  }

  get reason(): NoMarksReason | null {
    const { markCount } = this.marker.labeller;
    if (this.state === 'working') return null;
    return (
      this.#stopped ??
      this.#finding ??
      (markCount >= MAX_MARKS ? 'too-large' : markCount ? null : 'nothing-to-mark')
    );
  }

  get isOff(): boolean {
    return this.#stopped === 'paused' || this.#stopped === 'site-off';
  }

  /** Starts or resumes work. A hidden page does none, unless the extension asks it something. */
  wake(): void {
    this.hooks.onWake();
    if (this.#stopped || this.signal.aborted) return;
    if (this.#isWatching) return this.#readings.request(this.#address === addressNow() ? Infinity : SOON_MS);
    this.#isWatching = true;
    this.#changes.watch(document);
    this.#outliner.forget();
    this.#readings.request(0);
  }

  stop(reason: Stop): void {
    this.#stopped = reason;
    this.#rest();
    if (!this.isOff) return;
    this.marker.clear();
    this.marker.show({ roots: [], blocks: [] });
    this.#reportCount();
  }

  /** Drops the marks and labels the page again. */
  restart(): void {
    this.#rest();
    this.marker.clear();
    this.#address = null;
    this.#resume();
  }

  #resume(): void {
    this.#stopped = null;
    if (!document.hidden) this.wake();
  }

  #rest(): void {
    this.#isWatching = false;
    this.#changes.stop();
    this.#readings.cancel();
    this.#passes.see();
  }

  #onChange(hasProse: boolean, isRestless = false): void {
    if (!this.#isWatching) return;
    this.wake();
    this.#repaints.request(isRestless && !hasProse ? RESTLESS_PAINT_MS : 0);
    this.#readings.request(hasProse ? SOON_MS : LATER_MS);
  }

  async #read(): Promise<void> {
    // Which text is hidden depends on the page's styles, and a frame comes only once they have loaded.
    if (this.#address === null && !document.hidden && awaitsStyles()) await new Promise<void>(afterLayout);
    if (!this.#isWatching) return;
    const address = addressNow();
    const hasNavigated = address !== this.#address;
    if (hasNavigated && this.#address) this.#passes.reset();
    const unreadable = whyUnreadable();
    const previous = hasNavigated ? undefined : this.marker.roots[0];
    const found = unreadable ? null : await inSlices(findArticle(this.#outliner, document.body, previous));
    if (!this.#isWatching) return;

    const article = found?.article ?? unreadable!;
    const isTooLarge = found && found.outline.length >= MAX_LENGTH;
    this.#address = address;
    this.#finding = typeof article === 'string' ? article : isTooLarge ? 'too-large' : null;
    this.marker.show(typeof article === 'string' ? { roots: [], blocks: [] } : article, hasNavigated);
    this.#reportCount();
    for (const root of found?.outline.shadowRoots ?? []) {
      this.#changes.watch(root);
      watchLayout(root, this.marker.painter.repaint);
    }
  }

  #reportCount(): void {
    if (this.state !== 'working') this.hooks.onCount(this.marker.labeller.markCount);
  }
}

const addressNow = (): string => location.href.replace(/#[^/!]*$/, '');

const awaitsStyles = (): boolean =>
  [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')].some(({ sheet }) => !sheet) &&
  document.readyState !== 'complete';
