import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type BuildEnvironmentOptions, type EnvironmentOptions } from 'vite';
import project from './package.json' with { type: 'json' };
import { SHORT_NAMES } from './scripts/short-names.ts';

const path = (relative: string): string => resolve(import.meta.dirname, relative);
const extension = { outDir: path('dist/chrome'), emptyOutDir: false, target: ['chrome121', 'firefox140'] };

/** Terser before the bundler's own minifier gains the 2% that the content script's budget needs. */
const SMALLEST: BuildEnvironmentOptions = {
  minify: 'terser',
  terserOptions: {
    compress: { passes: 3 },
    mangle: { properties: { regex: new RegExp(`^(${SHORT_NAMES.join('|')})$`), builtins: true } },
  },
};

/** Neither a content script nor a service worker can load chunks, so each is one file. */
function script(entry: string, name: string, options?: BuildEnvironmentOptions): EnvironmentOptions {
  // Most functions run at once, so Chrome is told to compile them all in its first pass.
  const postBanner = '//# allFunctionsCalledOnLoad';
  const output = {
    format: 'iife',
    entryFileNames: name,
    minify: true,
    topLevelVar: false,
    postBanner,
  } as const;
  return {
    consumer: 'client',
    build: {
      ...extension,
      ...options,
      copyPublicDir: false,
      rolldownOptions: { input: path(entry), output },
    },
  };
}

export default defineConfig({
  root: path('src/ui'),
  publicDir: path('public'),
  logLevel: 'warn',
  builder: {},
  // Given the TypeScript itself, the bundler puts each enum's numbers in place of its names.
  oxc: false,
  plugins: [
    {
      name: 'content-script-and-card-without-polyfill',
      enforce: 'pre',
      applyToEnvironment: ({ name }) => name === 'content' || name === 'card',
      resolveId: (id) => (id === 'webextension-polyfill' ? path('src/platform/native-browser.ts') : null),
    },
  ],
  environments: {
    client: {
      build: {
        ...extension,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: readdirSync(path('src/ui')).flatMap((file) =>
            file.endsWith('.html') ? path(`src/ui/${file}`) : [],
          ),
        },
      },
    },
    worker: script('src/background/worker.ts', 'worker.js'),
    // In one file the card is readable sooner than in the chunks that the other screens share.
    card: script('src/ui/card/main.tsx', 'card.js'),
    content: script('src/content/content.ts', 'content.js', SMALLEST),
    cli: {
      consumer: 'server',
      resolve: { noExternal: true, external: Object.keys(project.dependencies) },
      build: {
        outDir: path('dist/cli'),
        emptyOutDir: false,
        copyPublicDir: false,
        target: 'node20',
        minify: true,
        rolldownOptions: {
          input: { termlight: path('src/cli/main.ts') },
          // Node starts CommonJS sooner than it does modules.
          output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
