import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { classifyHeldOut } from './holdout.ts';
import { listJudge, titleJudge, vocabularyJudge } from './judges.ts';
import { comparePrecision } from './precision.ts';
import { recallByRound } from './recall.ts';
import { measureSpeed } from './speed.ts';
import { DOMAINS, SyntheticLog } from './synthetic.ts';

const SYNTHETIC_CLICKS = 20_000;

const [data, ...chosen] = process.argv.slice(2);
const headlines = `${data}/logs/tech-headlines.tsv.gz`;

const PARTS: Record<string, (scratch: string) => Promise<void>> = {
  headlines: () =>
    comparePrecision({
      name: 'headlines',
      log: headlines,
      headlines: true,
      seeds: 'bench/mining/seeds/headlines.tsv',
      judges: {
        languages: vocabularyJudge(`${data}/vocab/linguist-languages.tsv.gz`),
        threats: vocabularyJudge(`${data}/vocab/misp-threats.tsv.gz`),
      },
    }),
  queries: () =>
    comparePrecision({
      name: 'queries',
      log: `${data}/logs/web-queries.tsv.gz`,
      headlines: false,
      seeds: 'bench/mining/seeds/queries.tsv',
      judges: Object.fromEntries(
        DOMAINS.map((domain) => [domain, titleJudge(`${data}/logs/judges/${domain}.txt.gz`)]),
      ),
    }),
  synthetic: async (scratch) => {
    const world = new SyntheticLog(SYNTHETIC_CLICKS);
    const log = join(scratch, 'synthetic.tsv');
    await world.write(log);
    const judges = Object.fromEntries(DOMAINS.map((domain) => [domain, listJudge(world.entities[domain])]));
    await comparePrecision({ name: 'synthetic', log, headlines: false, seeds: world.seeds(), judges });
    await recallByRound(log, world.seeds());
  },
  glossary: () => classifyHeldOut(headlines),
  speed: measureSpeed,
};

if (!data || chosen.some((part) => !Object.hasOwn(PARTS, part))) {
  throw new Error(`Usage: npm run bench:mining -- DATA [${Object.keys(PARTS).join(' ')}]`);
}
const scratch = mkdtempSync(join(tmpdir(), 'termlight-bench-'));
try {
  for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
    console.log(`## ${part}\n`);
    await PARTS[part](scratch);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
