import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { sqlText } from '../../src/mine/database.ts';
import { printTable } from './print.ts';
import { SyntheticLog } from './synthetic.ts';

const PAPER_CLICKS = 12_250_000;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

interface Cost {
  seconds: number;
  processorSeconds: number;
  megabytes?: number;
}

/** The built command on a log of the paper's size, beside DuckDB reading it and counting its distinct queries. */
export async function measureSpeed(folder: string): Promise<void> {
  const [full, tenth] = [await generate(folder, PAPER_CLICKS), await generate(folder, PAPER_CLICKS / 10)];
  const runs = {
    'One round': [...full, '--rounds', '1'],
    'Five rounds': full,
    'Five rounds, a tenth of the rows': tenth,
    'One round, --memory 400': [...full, '--rounds', '1', '--memory', '400'],
  };
  const rows = [];
  for (const [name, args] of Object.entries(runs)) {
    const floors = [await readAndCount(full[0]), await readAndCount(full[0]), await readAndCount(full[0])];
    const [, floor] = floors.sort((a, b) => a.seconds - b.seconds);
    const { seconds, processorSeconds, megabytes } = runMine([...args, '--out', join(folder, 'out')]);
    const figures = [
      seconds,
      floor.seconds,
      seconds / floor.seconds,
      processorSeconds / floor.processorSeconds,
    ];
    rows.push([name, ...figures.map((figure) => figure.toFixed(1)), Math.round(megabytes!)]);
    console.error(rows.at(-1)!.join(' '));
  }
  printTable(['Run', 'Seconds', 'DuckDB, seconds', 'Ratio', 'Ratio of processor time', 'Peak MB'], rows);
}

async function generate(folder: string, clicks: number): Promise<string[]> {
  const log = new SyntheticLog(clicks);
  const [path, seeds] = [join(folder, `${clicks}.tsv`), join(folder, `${clicks}-seeds.tsv`)];
  await log.write(path);
  writeFileSync(
    seeds,
    ['entity\tdomain', ...log.seeds().map(({ entity, domain }) => `${entity}\t${domain}`)].join('\n'),
  );
  return [path, '--seeds', seeds];
}

async function readAndCount(path: string): Promise<Cost> {
  const instance = await DuckDBInstance.create();
  const connection = await instance.connect();
  const [start, used] = [performance.now(), process.cpuUsage()];
  await connection.run(`SELECT count(DISTINCT Query) FROM read_csv(${sqlText(path)})`);
  const { user, system } = process.cpuUsage(used);
  const seconds = (performance.now() - start) / 1000;
  connection.closeSync();
  instance.closeSync();
  return { seconds, processorSeconds: (user + system) / 1e6 };
}

function runMine(args: string[]): Cost {
  const start = performance.now();
  const command = ['--import', REPORT_USAGE, 'dist/cli/termlight.js', 'mine', ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const usage = JSON.parse(stdout.trim().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  return {
    seconds: (performance.now() - start) / 1000,
    processorSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1000,
  };
}
