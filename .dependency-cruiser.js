const engine = ['recommend', 'explain', 'reader', 'model', 'text'];

/** What each folder of src/ may import, besides itself. */
const layers = {
  background: [...engine, 'platform'],
  cli: [...engine, 'mine'],
  content: ['marks', 'platform'],
  ui: ['marks', 'platform'],
  marks: ['text', 'platform'],
  mine: ['model', 'text'],
  platform: [],
  recommend: ['reader', 'model', 'text'],
  explain: ['model', 'text'],
  reader: ['model', 'text'],
  model: ['text'],
  text: [],
};

const tests = '\\.test\\.tsx?$';

export default {
  forbidden: [
    ...Object.entries(layers).map(([folder, allowed]) => ({
      name: `${folder}-imports`,
      severity: 'error',
      from: { path: `^src/${folder}/`, pathNot: tests },
      to: { pathNot: [`^src/(${[folder, ...allowed].join('|')})/`], path: '^(src|bench|e2e|scripts)/' },
    })),
    {
      name: 'node-only-in-cli-and-mine',
      severity: 'error',
      from: { path: '^src/(?!cli/|mine/)', pathNot: tests },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'polyfill-in-one-module',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/platform/browser\\.ts$' },
      to: { path: 'webextension-polyfill' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
