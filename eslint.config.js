const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const hooks = require('eslint-plugin-react-hooks');
const ts = require('typescript-eslint');

/** A folder may import only from those after it. The last two import nothing of ours. */
const LAYERS = [
  'cli',
  'library',
  'server',
  'bi',
  'resolvers',
  'schema',
  'questions',
  'workers',
  'ingest',
  'corpus',
  'inference',
  'graph',
];
const OUTSIDE = ['web', 'bench', 'training', 'scripts', 'test'];

function boundary(folder, forbidden) {
  const patterns = [
    { regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: `${folder}/ may not import this: see docs/design.md.` },
  ];
  if (folder !== 'graph')
    patterns.push({
      regex: '^(better-sqlite3|neo4j-driver)$|/graph/(sqlite|neo4j)/',
      message: 'Go through the Store port.',
    });
  if (folder !== 'inference') patterns.push({ regex: '^onnxruntime-node$', message: 'Models are run in inference/.' });
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

module.exports = defineConfig(
  { ignores: ['dist', '.cache', 'training/work', 'web/api/operations.ts'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-require-imports': ['error', { allow: ['/package\\.json$'] }],
    },
  },
  {
    files: ['test/**/*.ts'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  LAYERS.map((folder, i) =>
    boundary(folder, [...LAYERS.slice(0, i), ...OUTSIDE, ...(folder === 'inference' ? ['graph'] : [])]),
  ),
  boundary('common', [...LAYERS, ...OUTSIDE]),
  boundary('web', LAYERS),
  {
    files: ['web/**'],
    extends: [hooks.configs['recommended-latest']],
    rules: {
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(inner|outer)HTML$/], JSXIdentifier[name=dangerouslySetInnerHTML]',
          message: 'Text is never markup.',
        },
      ],
    },
  },
);
