import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import countBy from 'lodash/countBy';
import groupBy from 'lodash/groupBy';
import mapValues from 'lodash/mapValues';
import pickBy from 'lodash/pickBy';
import round from 'lodash/round';
import { filerOf } from '../../bench/labelledContracts';
import { publicContracts, reread } from '../../bench/storedContracts';
import { sketchOf } from '../../corpus/rarity/nearDuplicates';
import { distinct, panelOf } from '../../corpus/rarity/panel';
import { Tally } from '../../corpus/wording/Tally';
import { VALUES } from '../../corpus/wording/Wording';
import { openStore } from '../../graph/openStore';
import type { Guess } from '../../inference/ChoiceModel';
import { ALL_TYPES } from '../../inference/loadExpected';
import { loadSentenceScorer } from '../../inference/loadSentenceScorer';
import { manifestOf, weightsOf, type ModelName } from '../../inference/shippedModel';
import type { WordPieces } from '../../inference/WordPieces';
import { findTopics, SURE_OF_TOPIC } from '../../ingest/contracts/topics/findTopics';
import { operativeOf } from '../../ingest/contracts/wording/operativeOf';
import { outlinesOf } from '../../ingest/contracts/wording/outlinesOf';
import { fullLength } from '../../questions/rarity/missingClauses';
import { fittedChoices } from './fittedChoices';

const FEWEST_FILERS = 3;

/** Writes what is counted or fitted in TypeScript: `models/wording`, and each type's share of each topic. */
export async function writeShippedWording(data: string, work: string, pieces: WordPieces): Promise<void> {
  const store = await openStore(join(work, 'contracts.db'), { create: false });
  const scoreTopics = await loadSentenceScorer(weightsOf('topics'));
  const guesses: Guess[] = [];
  const contracts = [];
  for (const contract of (await publicContracts(data, store)).filter(({ split }) => split === 'train')) {
    const { reading, vectors } = await reread(store, contract.id);
    const outlines = outlinesOf(reading, pieces.isEnglish, (guess) => guesses.push(guess));
    const found = await findTopics(reading, operativeOf(reading.sentences, vectors), scoreTopics);
    const topics = found.flatMap(({ name, confidence }) => (confidence >= SURE_OF_TOPIC ? name : []));
    contracts.push({ ...contract, sketch: sketchOf(outlines), outlines, topics });
  }
  await store.close();

  const filers = Object.values(groupBy(contracts, ({ file }) => filerOf(file)));
  const tally = Tally.sum(filers.map((own) => Tally.of(own.flatMap(({ outlines }) => outlines))));
  writeFileSync(weightsOf('wording', 'tally.bin'), common(tally).toBytes());
  writeFileSync(weightsOf('wording', 'choices.bin'), fittedChoices(guesses));
  updateManifest('wording', { filers: filers.length });

  const forms = panelOf(distinct(contracts.filter(({ isAmendment }) => !isAmendment)), Infinity);
  const shares = mapValues({ ...groupBy(forms, 'type'), [ALL_TYPES]: forms }, (all) => {
    const own = fullLength(all);
    const counts = countBy(own.flatMap(({ topics }) => topics).sort());
    return pickBy(
      mapValues(counts, (count) => round(count / own.length, 2)),
      (share) => share > 0.5,
    );
  });
  updateManifest('topics', { shares });
}

/** Keeps the keys under which some value has enough filers. */
function common({ entries, counts }: Tally): Tally {
  const keyAt = (i: number): number => Math.floor(entries[i]! / VALUES);
  const kept = new Uint8Array(entries.length);
  for (let first = 0, next = 0; first < entries.length; first = next) {
    let most = 0;
    while (keyAt(next) === keyAt(first)) most = Math.max(most, counts[next++]!);
    if (most >= FEWEST_FILERS) kept.fill(1, first, next);
  }
  return new Tally(
    entries.filter((_, i) => kept[i]),
    counts.filter((_, i) => kept[i]),
  );
}

function updateManifest(name: ModelName, fields: object): void {
  const manifest = { ...manifestOf<object>(name), ...fields };
  writeFileSync(weightsOf(name, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
