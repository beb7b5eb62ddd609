import { buildSync } from 'esbuild';

buildSync({
  entryPoints: [
    'web/playground.tsx',
    'web/playground.html',
    { in: 'monaco-editor/editor/editor.worker.js', out: 'editor.worker' },
    { in: 'monaco-editor/languages/features/json/json.worker.js', out: 'json.worker' },
    { in: 'monaco-graphql/esm/graphql.worker.js', out: 'graphql.worker' },
  ],
  entryNames: '[name]',
  outdir: 'dist/web',
  bundle: true,
  splitting: true,
  format: 'esm',
  minify: true,
  loader: { '.graphql': 'text', '.html': 'copy', '.ttf': 'file' },
  logLevel: 'warning',
});
