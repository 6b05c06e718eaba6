/** Runs a job some time after it is asked for: once for many requests, and the more rarely the more it costs. */
export class Pacer {
  #timer = 0;
  #dueAt = Infinity;
  #cost = 0;
  #isRunning = false;
  #nextDelay = Infinity;

  constructor(private readonly job: () => Promise<void> | void) {}

  /** A job that takes 10 ms waits about `delay`; one that takes 100 ms, ten times as long. */
  request(delay: number): void {
    if (this.#isRunning) return void (this.#nextDelay = Math.min(this.#nextDelay, delay));
    const wait = delay * Math.max(1, this.#cost / 10);
    const dueAt = performance.now() + wait;
    if (dueAt >= this.#dueAt) return;
    this.cancel();
    if (delay === 0) return void this.#run();
    this.#dueAt = dueAt;
    this.#timer = window.setTimeout(() => void this.#run(), wait);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#dueAt = this.#nextDelay = Infinity;
  }

  async #run(): Promise<void> {
    const start = performance.now();
    this.cancel();
    this.#isRunning = true;
    await this.job();
    this.#isRunning = false;
    this.#cost = Math.min(performance.now() - start, 200);
    this.request(this.#nextDelay);
  }
}
