import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, termlight } from './command.ts';

const folder = scratchFolder({ 'my article.html': readFileSync('public/sample.html') });

it('opens a file in Firefox, from the folder where the user ran npm', () => {
  const env = { ...process.env, npm_lifecycle_event: 'start', INIT_CWD: folder };
  const { status, stdout } = termlight(['open', 'my article.html', '--browser', 'firefox', '--headless'], {
    env,
  });
  expect(stdout).toMatch(/^\d+ terms marked\n {2}\w/);
  expect(readFileSync(join(folder, 'termlight-screenshot.png'), 'latin1').slice(1, 4)).toBe('PNG');
  expect(status).toBe(0);
});

it('says so when the file or the chosen browser is missing', () => {
  expect(termlight(['open', 'none.html']).stderr).toBe('termlight: none.html: no such file or directory\n');
  const env = { ...process.env, TERMLIGHT_CHROMIUM: 'none' };
  expect(termlight(['open'], { env }).stderr).toContain('TERMLIGHT_CHROMIUM names none');
});
