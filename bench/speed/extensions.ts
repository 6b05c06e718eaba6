import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MANIFESTS } from '../../scripts/manifests.ts';
import { builtPath } from '../../src/cli/built.ts';

type Store = keyof typeof MANIFESTS;

const probe = { matches: ['<all_urls>'], js: ['probe.js'], run_at: 'document_start' };

/** A folder that lasts as long as the benchmark. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'termlight-bench-'));
  process.setMaxListeners(0).on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function withProbes(
  manifest: { content_scripts: object[] } & Record<string, unknown>,
  files: string[] = [],
): string {
  const folder = scratchFolder();
  for (const source of [...files, join(import.meta.dirname, 'injected')])
    cpSync(source, folder, { recursive: true });
  const probed = { ...manifest, content_scripts: [probe, ...manifest.content_scripts] };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(probed));
  return folder;
}

/** A copy of the build with the probes beside its own scripts, and the history permission already granted. */
export function probedTermlight(store: Store): string {
  const manifest = MANIFESTS[store];
  const permissions = [...manifest.permissions, 'history'];
  const folder = withProbes({ ...manifest, permissions, optional_permissions: [] }, [builtPath(store)]);
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.html') && file !== 'card.html')) {
    const html = readFileSync(join(folder, name), 'utf8');
    writeFileSync(join(folder, name), html.replace('<script', '<script src="screen-probe.js"></script>$&'));
  }
  return folder;
}

export function emptyExtension(store: Store): string {
  const folder = withProbes({
    manifest_version: 3,
    name: 'Empty',
    version: '1',
    ...(store === 'firefox' && { browser_specific_settings: MANIFESTS.firefox.browser_specific_settings }),
    host_permissions: ['<all_urls>'],
    background: MANIFESTS[store].background,
    content_scripts: [{ matches: ['<all_urls>'], js: ['empty-content.js'], run_at: 'document_end' }],
    web_accessible_resources: [{ resources: ['card.html'], matches: ['<all_urls>'] }],
  });
  writeFileSync(
    join(folder, 'worker.js'),
    'chrome.runtime.onMessage.addListener((_, __, reply) => reply(0));',
  );
  writeFileSync(join(folder, 'card.html'), '<!doctype html>');
  return folder;
}
