/** Fewer characters than this make no article. */
const MIN_TEXT = 60;

/** Most frames hold an advertisement or nothing. Calls back once this one holds text, or the reader enters it. */
export function onceInUse(callback: () => void): void {
  const start = (): void => {
    observer.disconnect();
    removeEventListener('focus', start);
    callback();
  };
  const check = (): unknown => (document.body?.textContent.length ?? 0) >= MIN_TEXT && start();
  const observer = new MutationObserver(check);
  observer.observe(document, { childList: true, subtree: true });
  addEventListener('focus', start);
  check();
}
