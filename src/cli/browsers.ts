import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

export const BROWSER_NAMES = ['chromium', 'firefox'] as const;
export type BrowserName = (typeof BROWSER_NAMES)[number];

const BROWSERS = {
  chromium: {
    setting: 'TERMLIGHT_CHROMIUM',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    macOS: ['Chromium.app/Contents/MacOS/Chromium', 'Google Chrome.app/Contents/MacOS/Google Chrome'],
    windows: ['Chromium/Application/chrome.exe', 'Google/Chrome/Application/chrome.exe'],
    debianPackage: 'chromium',
  },
  firefox: {
    setting: 'TERMLIGHT_FIREFOX',
    commands: ['firefox', 'firefox-esr'],
    macOS: ['Firefox.app/Contents/MacOS/firefox'],
    windows: ['Mozilla Firefox/firefox.exe'],
    debianPackage: 'firefox-esr',
  },
};

/** The browser that a setting names, else one in the usual places, else one that Playwright has fetched. */
async function findBrowser(name: BrowserName): Promise<string | undefined> {
  const { setting, commands, macOS, windows } = BROWSERS[name];
  const { env } = process;
  const chosen = env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} names ${chosen}, which does not exist.`);
  const within = (folders: (string | undefined)[], files: string[]): string[] =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
  const usual = [
    ...within(env.PATH?.split(delimiter) ?? [], commands),
    ...within(['/Applications', join(homedir(), 'Applications')], macOS),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], windows),
  ];
  return (
    chosen ||
    (usual.find(existsSync) ?? [(await import('playwright-core'))[name].executablePath()].find(existsSync))
  );
}

/** The browser that a setting names, else the first that is installed, else the one to install. */
export async function preferredBrowser(): Promise<BrowserName> {
  const chosen = BROWSER_NAMES.find((name) => process.env[BROWSERS[name].setting]);
  if (chosen) return chosen;
  for (const name of BROWSER_NAMES) if (await findBrowser(name)) return name;
  return 'chromium';
}

/** Finds the browser, installing it if it is missing. */
export async function ensureBrowser(name: BrowserName): Promise<string> {
  for (const install of [installFromDebian, installFromPlaywright]) {
    const path = await findBrowser(name);
    if (path) return path;
    install(name);
  }
  const path = await findBrowser(name);
  if (path) return path;
  throw new Error(
    `Could not find or install ${name}. Install it, or set ${BROWSERS[name].setting} to its program file.`,
  );
}

function execute(command: string, args: string[]): void {
  console.error(`A browser is missing. Running: ${[command, ...args].join(' ')}`);
  spawnSync(command, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function installFromDebian(name: BrowserName): void {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  execute('apt-get', ['update']);
  execute('apt-get', [
    'install',
    '--yes',
    '--no-install-recommends',
    BROWSERS[name].debianPackage,
    'fonts-liberation',
  ]);
}

function installFromPlaywright(name: BrowserName): void {
  const folder = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  execute(process.execPath, [join(folder, 'cli.js'), 'install', name]);
}
