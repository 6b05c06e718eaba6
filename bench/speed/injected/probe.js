/* global Element, MutationObserver, performance, addEventListener */
// Runs before the content script, in its world, and notes on the page's timeline when a mark or a card first shows.

const CORNERS = 2;
const isMark = (node) => node.localName === 'path' && node.getAttribute('d')?.match(/m/gi)?.length > CORNERS;
const isCard = ({ localName, style }) =>
  localName === 'iframe' &&
  parseFloat(style.height) > 0 &&
  style.opacity !== '0' &&
  style.visibility !== 'hidden';

const { attachShadow } = Element.prototype;
Element.prototype.attachShadow = function (options) {
  const root = attachShadow.call(this, options);
  const waiting = new Map([
    ['first-mark', isMark],
    ['card', isCard],
  ]);
  new MutationObserver(() => {
    const nodes = [...root.querySelectorAll('path, iframe')];
    for (const [name, isIt] of waiting) if (nodes.some(isIt) && waiting.delete(name)) performance.mark(name);
  }).observe(root, { subtree: true, childList: true, attributes: true });
  return root;
};
addEventListener('pointerdown', () => performance.mark('press'), true);
addEventListener('pointerup', () => performance.mark('release'), true);
