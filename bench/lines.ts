import meanBy from 'lodash/meanBy';
import { LineClass } from '../graph/vocabulary';
import { loadChainTagger, type TagChain } from '../inference/loadChainTagger';
import { readStructure } from '../ingest/contracts/readStructure';
import { finderOf } from '../ingest/text/Range';
import { labelledLines, probeLines, type LabelledLines } from './labelledLines';

const SHOWN = [LineClass.CLAUSE_HEADING, LineClass.CLAUSE_TEXT, LineClass.DEFINITION];

const rulesAlone: TagChain = (items) =>
  Array.from(items, (features) => features.find((each) => each.startsWith('rule tag '))!.split(' ')[2]!);

/**
 * Line classes on the probes: as shipped, by rules alone, and by the weights that training leaves in its work folder
 * for learning alone.
 */
export function lines(data: string, work?: string): object {
  const probes = probeLines(data);
  const trained = (name: string): TagChain => loadChainTagger(`${work}/lines-${name}.json`);
  return {
    contracts: probes.length,
    lines: probes.reduce((sum, { labels }) => sum + labels.size, 0),
    shipped: scores(probes),
    rulesAlone: scores(probes, rulesAlone),
    learningAlone: work && scores(probes, trained('alone')),
  };
}

/** The same on the seventh of the training contracts that the work folder's held-out weights did not see. */
export function heldOutLines(data: string, work = 'training/work'): object {
  const contracts = labelledLines(data).filter(({ split }) => split === 'dev');
  return {
    contracts: contracts.length,
    learned: scores(contracts, loadChainTagger(`${work}/lines-held-out.json`)),
    rulesAlone: scores(contracts, rulesAlone),
  };
}

/** Accuracy is averaged over contracts, and F1 pooled. */
function scores(contracts: LabelledLines[], tagChain?: TagChain): object {
  const pairs = contracts.map(({ text, labels }) => {
    const lineAt = finderOf(readStructure(text, undefined, tagChain).lines);
    return Array.from(labels, ([start, wanted]) => ({ wanted, given: lineAt(start)?.class }));
  });
  const f1 = (name: LineClass): number => {
    const involved = pairs.flat().filter(({ wanted, given }) => wanted === name || given === name);
    const right = involved.filter(({ wanted, given }) => wanted === given).length;
    return (2 * right) / (right + involved.length);
  };
  return {
    accuracy: meanBy(pairs, (each) => meanBy(each, ({ wanted, given }) => Number(wanted === given))),
    ...Object.fromEntries(SHOWN.map((name) => [name, f1(name)])),
  };
}
