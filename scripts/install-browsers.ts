import { BROWSER_NAMES, ensureBrowser } from '../src/cli/browsers.ts';

for (const name of BROWSER_NAMES) console.log(`${name}: ${await ensureBrowser(name)}`);
