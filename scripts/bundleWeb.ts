import { copyFileSync, rmSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { TABLES } from '../bi/allTables';
import { typeOperations } from './typeOperations';

/** Each is bundled alone, so that the workspace loads none of the playground's editor. */
const PAGES: Record<string, BuildOptions['entryPoints']> = {
  workspace: ['web/workspace.tsx', 'web/workspace.html'],
  playground: [
    'web/playground/playground.tsx',
    'web/playground/playground.html',
    { in: 'monaco-editor/editor/editor.worker.js', out: 'editor.worker' },
    { in: 'monaco-editor/languages/features/json/json.worker.js', out: 'json.worker' },
    { in: 'monaco-graphql/esm/graphql.worker.js', out: 'graphql.worker' },
  ],
};

async function bundle(pages: string[]): Promise<void> {
  await typeOperations();
  for (const page of pages) {
    const outdir = `dist/web/${page}`;
    rmSync(outdir, { recursive: true, force: true });
    await build({
      entryPoints: PAGES[page],
      entryNames: '[name]',
      outdir,
      bundle: true,
      splitting: true,
      format: 'esm',
      minify: true,
      loader: { '.graphql': 'text', '.html': 'copy', '.ttf': 'file', '.woff2': 'file' },
      define: { BI_TABLES: JSON.stringify(TABLES.map(({ name, description }) => ({ name, description }))) },
      logLevel: 'warning',
    });
  }
  // The Open Font License asks to go wherever the fonts do.
  for (const font of ['inter', 'source-serif-4'])
    copyFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`, `dist/web/${font}.LICENSE.txt`);
}

const named = process.argv.slice(2);
void bundle(named.length > 0 ? named : Object.keys(PAGES));
