/** In bytes. The content script loads into every page, and every user downloads the zip. */
export const BUDGETS = { 'gzipped content script': 15_000, 'store zip': 4_000_000 };

export function enforceBudget(what: keyof typeof BUDGETS, bytes: number): void {
  if (bytes > BUDGETS[what])
    throw new Error(`The ${what} is ${bytes} bytes, and its budget is ${BUDGETS[what]}.`);
}
