import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NounTreeBuilder } from '../../src/mine/compile/noun-tree.ts';
import { readWordNet } from '../../src/mine/compile/wordnet.ts';
import type { Model } from '../../src/model/model.ts';
import { wuPalmer } from '../../src/model/taxonomy.ts';
import { mean, printTable } from './scores.ts';

function pearson(xs: number[], ys: number[]): number {
  const covariance = (a: number[], b: number[]): number =>
    mean(a.map((value, index) => value * b[index])) - mean(a) * mean(b);
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}

export function printSimilarity(model: Model, folder: string): void {
  const { senses } = readWordNet();
  const builder = new NounTreeBuilder();
  const nodes = (word: string): number[] =>
    (senses.get(word) ?? []).flatMap(({ synset }) =>
      synset.part === 'noun' ? builder.synsetNode(synset) : [],
    );
  const closestSenses = (first: string, second: string): number => {
    const [a, b] = [nodes(first), nodes(second)];
    const tree = builder.tables();
    return Math.max(0, ...a.flatMap((node) => b.map((other) => wuPalmer(tree, node, other))));
  };
  const firstSenses = (first: string, second: string): number =>
    wuPalmer(model.tables, model.lexicon.word(first).nounNode, model.lexicon.word(second).nounNode);
  const rows = ['rg65', 'mc30'].map((name) => {
    const lines = readFileSync(join(folder, `senses/${name}.tsv`), 'utf8')
      .trim()
      .split('\n')
      .slice(1);
    const pairs = lines.map((line) => line.split('\t'));
    const ratings = pairs.map(([, , rating]) => Number(rating));
    return [
      name,
      ...[closestSenses, firstSenses].map((similarity) =>
        pearson(
          pairs.map(([a, b]) => similarity(a, b)),
          ratings,
        ),
      ),
    ];
  });
  printTable(
    "Wu-Palmer against people's ratings (Pearson)",
    ['', 'closest senses', 'first senses, as in the model'],
    rows,
  );
}
