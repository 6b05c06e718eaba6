import { render } from 'preact';
import { askWorker } from '../../platform/ask-worker.ts';

const ticket = location.hash.slice(1);
const view = await askWorker('open-card', { ticket });
if (view) {
  render(
    <main style="background: white">
      <h1>{view.meaning?.term ?? view.term.text}</h1>
      <p>{view.meaning?.definition.map(({ text }) => text) ?? view.term.explanation}</p>
    </main>,
    document.body,
  );
  await askWorker('resize-card', { ticket, height: document.documentElement.offsetHeight });
}
