/**
 * Takes the install script out of the copy of onnxruntime-node that the package bundles. It downloads CUDA libraries,
 * which Clausal does not use, and fails wherever it cannot reach them. Our .npmrc stops it only in a checkout.
 */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';

const path = 'node_modules/onnxruntime-node/package.json';
const manifest = JSON.parse(readFileSync(path, 'utf8')) as { scripts?: unknown };
delete manifest.scripts;
// The file may be a hard link into a package manager's store.
rmSync(path);
writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
