const PATIENCE_MS = 20_000;

/** Waits for `probe` to give something. */
export async function until<Value>(
  probe: () => Promise<Value | null | undefined | false>,
  what: string,
): Promise<Value> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
    const value = await probe();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
