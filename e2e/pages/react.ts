/** Real React for a page, whose `show(texts)` renders a paragraph for each text into its `<article>`. */
export const REACT_APP = `
  import { createElement } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  const root = createRoot(document.querySelector('article'));
  window.show = (texts) =>
    flushSync(() => root.render(texts.map((text, key) => createElement('p', { key }, text, ' ', key))));`;
