import type { Model } from '../../src/model/model.ts';
import { labelDocument } from '../../src/recommend/document.ts';
import { DEFAULT_SELECTION } from '../../src/recommend/select.ts';
import { savedArticles } from './datasets.ts';
import { countWords, mean, printTable } from './scores.ts';
import { coldScorer } from './training.ts';

export function printDensity(model: Model, folder: string): void {
  const pages = savedArticles(folder).map(({ isTech, text }) => {
    const { terms } = labelDocument(coldScorer(model), DEFAULT_SELECTION, text);
    return { isTech, words: countWords(text), marks: terms.filter(({ marked }) => marked).length };
  });
  const rows = [true, false].map((isTech) => {
    const own = pages.filter((page) => page.isTech === isTech);
    const densities = own.map(({ marks, words }) => (1000 * marks) / words).sort((a, b) => a - b);
    const overall = (1000 * mean(own.map(({ marks }) => marks))) / mean(own.map(({ words }) => words));
    const marked = `${own.filter(({ marks }) => marks > 0).length} of ${own.length}`;
    return [
      isTech ? 'tech pages' : 'other pages',
      overall,
      isTech ? '4 to 12' : '1.5 at most',
      densities[own.length >> 1],
      densities.at(-1)!,
      marked,
    ];
  });
  printTable(
    'Default marks per 1,000 words of the saved articles',
    ['', 'overall', 'target', 'median', 'most', 'with marks'],
    rows,
  );
}
