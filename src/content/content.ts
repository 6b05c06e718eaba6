import { findArticle } from '../marks/article.ts';
import { Marker } from '../marks/marker.ts';
import { browser } from '../platform/browser.ts';
import { answerInTab } from '../platform/tab-messages.ts';

let run = new AbortController();

function start(): void {
  run.abort();
  run = new AbortController();
  const article = document.body && findArticle(document.body);
  const marker = article && new Marker(article, run.signal);
  answerInTab({ 'list-marks': () => marker?.list() ?? { state: 'done', marks: [] } }, run.signal);
}

browser.storage.local.onChanged.addListener(start);
start();
