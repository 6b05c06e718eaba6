/* global MutationObserver, performance, document */
// Notes each change to one of the extension's screens. The last one is when the screen was complete.

new MutationObserver(() => performance.mark('changed')).observe(document, { subtree: true, childList: true });
