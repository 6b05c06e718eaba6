import { writeFileSync } from 'node:fs';
import { builtModel } from '../../src/cli/built.ts';
import { readSets } from './datasets.ts';
import { readExamples } from './examples.ts';
import { fitSenseWeights } from './sense-training.ts';
import { fitWeights, labelSets } from './training.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npm run fit -- FOLDER_OF_EVALUATION_DATA');

function write(path: string, weights: Record<string, number>): void {
  const rows = Object.entries(weights).map(([name, weight]) => `${name}\t${weight}\n`);
  writeFileSync(path, `factor\tweight\n${rows.join('')}`);
  console.log(`${path}\n${rows.join('')}`);
}

// Senses come first, because they decide which candidates there are.
const model = builtModel();
const senseWeights = fitSenseWeights(model, readExamples('training.tsv'));
model.senseWeights = Object.values(senseWeights);
write('data/sense-weights.tsv', senseWeights);
write('data/weights.tsv', fitWeights(labelSets(model, readSets(folder))));
console.log('Run npm run build to put them in the model.');
