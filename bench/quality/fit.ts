import { writeFileSync } from 'node:fs';
import { builtModel } from '../../src/cli/built.ts';
import { FACTORS } from '../../src/reader/factors.ts';
import { readSets } from './datasets.ts';
import { fitWeights, labelSets } from './training.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npm run fit -- FOLDER_OF_EVALUATION_DATA');

const weights = fitWeights(labelSets(builtModel(), readSets(folder)));
const table = `factor\tweight\n${FACTORS.map((name) => `${name}\t${weights[name]}\n`).join('')}`;
writeFileSync('data/weights.tsv', table);
console.log(`${table}\nWrote data/weights.tsv. Run npm run build to put it in the model.`);
