import { ensureBrowser } from '../src/cli/browsers.ts';

for (const name of ['chromium', 'firefox'] as const) console.log(`${name}: ${await ensureBrowser(name)}`);
