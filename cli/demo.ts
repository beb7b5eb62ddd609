import { dirname, join } from 'node:path';
import { ingestCommand } from './ingest';
import { serveCommand, type ServeOptions } from './serve';

const EXAMPLES = join(dirname(require.resolve('clausal/package.json')), 'examples');

export async function demoCommand(options: ServeOptions): Promise<void> {
  console.log('Ingesting the fictional examples.');
  await ingestCommand([EXAMPLES], { db: options.db, collection: 'examples' });
  await serveCommand(options);
}
