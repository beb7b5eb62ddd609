import { articles } from './articles';
import { categories } from './categories';
import { changes } from './changes';
import { chains } from './causal/chains';
import { finCausal } from './causal/finCausal';
import { joins } from './causal/joins';
import { manners } from './causal/manners';
import { causal } from './causal/newsCorpus';
import { classifiers } from './classifiers';
import { commands } from './commands';
import { diligence } from './diligence';
import { diligenceSample } from './diligenceSample';
import { docx } from './docx';
import { doubled } from './doubled';
import { elementCurve, elements } from './elements';
import { exporting } from './export';
import { language } from './language';
import { heldOutLines, lines } from './lines';
import { pdf } from './pdf';
import { pdfRarity } from './pdfRarity';
import { peer } from './peer/peer';
import { queries } from './queries';
import { flipped } from './rarity/flipped';
import { likelihood } from './rarity/likelihood';
import { planted } from './rarity/planted';
import { review } from './rarity/review';
import { topics } from './rarity/topics';
import { scale } from './scale';
import { search } from './search';
import { speed } from './speed';
import { structure } from './structure';
import { userTypes } from './userTypes';
import { views } from './views';
import { workers } from './workers';

const BENCHMARKS = new Map<string, (target: string, option?: string) => Promise<object> | object>(
  Object.entries({
    articles,
    categories,
    causal,
    chains,
    changes,
    classifiers,
    commands,
    diligence,
    diligenceSample,
    docx,
    doubled,
    elementCurve,
    elements,
    export: exporting,
    finCausal,
    flipped,
    heldOutLines,
    joins,
    likelihood,
    lines,
    language,
    manners,
    pdf,
    pdfRarity,
    peer,
    planted,
    queries,
    review,
    scale,
    search,
    speed,
    structure,
    topics,
    userTypes,
    views,
    workers,
  }),
);

async function main([name = '', target, option]: string[]): Promise<void> {
  const benchmark = BENCHMARKS.get(name);
  if (!benchmark || !target)
    throw new Error(`Usage: npm run bench -- ${[...BENCHMARKS.keys()].join('|')} DATA_FOLDER. See docs/figures.md.`);
  const rounded = (_key: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toFixed(4)) : value;
  console.log(JSON.stringify(await benchmark(target, option), rounded, 2));
}

void main(process.argv.slice(2));
