import { builtModel } from '../../src/cli/built.ts';
import { printAblations, printChoice } from './choice.ts';
import { readSets } from './datasets.ts';
import { printDensity } from './density.ts';
import { printExplanations } from './explanations.ts';
import { printLearning, printTraps } from './learning.ts';
import { printSenses } from './senses.ts';
import { printSimilarity } from './similarity.ts';
import { foldModels, labelSets } from './training.ts';

const [folder, ...chosen] = process.argv.slice(2);

const parts: Record<string, () => void> = {
  choice: () => printChoice(documents, foldModels(model, documents)),
  density: () => printDensity(model, folder),
  senses: () => printSenses(model),
  explanations: () => printExplanations(model, folder),
  similarity: () => printSimilarity(model, folder),
  learning: () => printLearning(model, sets, folder),
  traps: () => printTraps(model, sets),
  ablations: () => printAblations(model, documents),
};

if (!folder || chosen.some((name) => !(name in parts))) {
  console.error(`Usage: npm run eval -- FOLDER [${Object.keys(parts).join(' | ')}]…`);
  process.exit(2);
}
const model = builtModel();
const sets = readSets(folder);
const documents = labelSets(model, sets);
for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) parts[name]();
