import { loadavg } from 'node:os';
import { stopDuringWrites } from '../../e2e/data/support/worker-stops.ts';
import { startSession } from '../../e2e/support/session.ts';
import { HEADER, resultLine } from '../speed/result.ts';
import { longLog } from './long-log.ts';

const STOPS = 200;

const session = await startSession('chromium');
const { acknowledged, cutOff, lost } = await stopDuringWrites(session, STOPS).finally(() => session.close());
console.log(`${STOPS} worker stops: ${acknowledged} events acknowledged, ${cutOff} cut off, ${lost} lost.`);
if (lost > 0) process.exitCode = 1;

console.log(`\nAt a load of ${loadavg()[0].toFixed(1)}.\n${HEADER}`);
for await (const result of longLog()) console.log(resultLine(result));
