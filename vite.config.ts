import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type EnvironmentOptions } from 'vite';
import project from './package.json' with { type: 'json' };

const path = (relative: string): string => resolve(import.meta.dirname, relative);
const extension = { outDir: path('dist/chrome'), emptyOutDir: false, target: ['chrome121', 'firefox140'] };

/** Shortened to keep the content script small. None may be a field of a message or a name in a browser's API. */
const CONTENT_SCRIPT_NAMES =
  /^(labeller|painter|controls|stepper|marker|paragraphs?|sections|runs|parts|pieces|blocks?|containers|shadowRoots|outline|roots|repaint|proseLength|markCount|hasCode|is(Cut|Off|Resting)|on(Paint|View|Labels|Edit|Batch|Storm|Count|Wake)|handlers|hooks|listener|scene|anchor|labels|hovered|markAt|dismiss|restart|topLayer|article|pending|opened|zone|element|follow|forget|wake|goTo|leave|place|near|explainSelection|holder|outer|slotted|child|depth|spoilers|found|hidesMark|parameter|posts|steps|hover|press|paint|current|see|watch|job|raw|node|request|cancel|draw|stack|show|update)$/;

/** Neither a content script nor a service worker can load chunks, so each is one file. */
function script(entry: string, name: string, shortened?: RegExp): EnvironmentOptions {
  const minify = shortened ? { mangleProps: { include: shortened } } : true;
  // Nearly every function runs, so Chrome is told to compile them all in its first pass.
  const postBanner = '//# allFunctionsCalledOnLoad';
  const output = { format: 'iife', entryFileNames: name, minify, postBanner, topLevelVar: false } as const;
  return {
    consumer: 'client',
    build: {
      ...extension,
      copyPublicDir: false,
      rolldownOptions: { input: path(entry), output, optimization: { inlineConst: { mode: 'all' } } },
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
    content: script('src/content/content.ts', 'content.js', CONTENT_SCRIPT_NAMES),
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
