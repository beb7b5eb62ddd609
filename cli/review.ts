import { existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { isServer, openEmptyStore } from '../graph/openStore';
import type { Store } from '../graph/Store';
import { givenFrom } from '../ingest/given';
import { packed } from '../ingest/read/packedFiles';
import { isFailure } from '../ingest/Input';
import { ModelPool } from '../ingest/ModelPool';
import { listFiles, STANDARD_INPUT } from '../ingest/read/listFiles';
import { readDraft } from '../ingest/readDraft';
import { Yardstick } from '../questions/rarity/Yardstick';
import { analysedDraft } from '../questions/review/Draft';
import { reviewPage } from '../questions/review/page/reviewPage';
import type { Review } from '../questions/review/Review';
import { questionsOf, reviewOf } from '../questions/review/reviewOf';
import { isSameFile } from './isSameFile';
import { ProgressBar } from './ProgressBar';
import { withGraph } from './withGraph';
import { counted, printable } from './wording';

export interface ReviewOptions {
  db: string;
  type?: string;
  out?: string;
  json?: boolean;
  ask?: string[];
  peers?: string;
}

export async function reviewCommand(path: string, options: ReviewOptions): Promise<void> {
  const json = options.json ?? /\.json$/i.test(options.out ?? '');
  const out = options.out ?? (json ? '-' : `${path === STANDARD_INPUT ? 'draft' : parse(path).name}.review.html`);
  if ([path, options.db].some((kept) => isSameFile(kept, out)))
    throw new Error(`The review would overwrite ${out}. Name another file with --out.`);

  const review = await withPeers(options.db, (store) => reviewed(store, path, options));
  const written = json ? `${JSON.stringify(review, null, 2)}\n` : reviewPage(review);
  for (const warning of review.warnings) console.error(printable(`Warning: ${warning}`));
  if (out === '-') return void process.stdout.write(written);
  await writeFile(out, written).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot write ${out} (${error.code}). Name another file with --out.`);
  });
  const found = [
    counted(review.rarestClauses.filter(({ isRare }) => isRare).length, 'rare clause'),
    counted(review.deviations.length, 'deviation'),
    counted(review.missingClauses.length, 'missing clause'),
    counted(review.slips.length, 'drafting slip'),
  ];
  console.log(`${review.basis.description}\n${found.join(', ')}.\nWrote ${out}`);
}

async function reviewed(store: Store, path: string, { type, ask = [], peers }: ReviewOptions): Promise<Review> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${path} is a folder. Name one contract.`);
  const given = givenFrom({ contractType: type });
  const filter = peers === undefined ? undefined : (await import('./parseFilter')).parseFilter(peers);
  const bar = new ProgressBar();
  const models = ModelPool.forQuestions(bar.downloading);
  try {
    const file = listFiles([path])[0]!;
    const [input, questions] = await Promise.all([
      isFailure(file) ? file : readDraft(packed(file, 1)),
      questionsOf(ask, models),
    ]);
    const draft = await analysedDraft(store, models, input, given);
    return await reviewOf(new Yardstick(store, models, filter), models.embed, draft, questions);
  } finally {
    bar.stop();
    await models.close();
  }
}

/** A review needs no database, and makes none. */
async function withPeers<T>(db: string, work: (store: Store) => Promise<T>): Promise<T> {
  if (isServer(db) || existsSync(db)) return withGraph(db, { create: false }, work);
  console.error(`There is no database at ${db}, so the draft has no peers.`);
  const store = await openEmptyStore();
  return work(store).finally(() => store.close());
}
