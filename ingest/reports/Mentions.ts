import uniqBy from 'lodash/uniqBy';
import { partyKey } from '../../corpus/parties/names';
import { digest, mentionId, partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import type { Quote } from '../../graph/quoter';
import { oneLine, type Range } from '../text/Range';
import { described, firmOf } from './actors';
import { fuller, isVague, type Phrase } from './antecedents';
import { boundsOf, isFresh } from './dating';
import { wordsAt, type ReadSentence } from './ReadSentence';
import { termsWithTrend } from './terms';
import { nameTerms, traitsOf } from './traitsOf';
import { changeIn } from './trends';

type Place = Pick<Node<'Mention'>, 'id' | 'sentence' | 'row' | 'setting' | 'offset' | keyof ReturnType<Quote>>;

const LEAST_SHARED = 0.8;

/** A report's mentions and their participants. One phrase may be the effect in one relation and the cause in the next. */
export class Mentions {
  readonly nodes: Node<'Mention'>[] = [];
  readonly participants: Node<'Participant'>[] = [];
  private readonly bySentence = new Map<number, Node<'Mention'>[]>();
  private readonly firsts = new Map<string, string>();

  constructor(
    private readonly report: Node<'Report'>,
    private readonly sentences: readonly ReadSentence[],
    private readonly quote: Quote,
  ) {}

  /** The phrase's mention. What one relation tells as a fact is one, whatever another makes of it. */
  of(phrase: Phrase, happened: boolean): Node<'Mention'> {
    const known = this.bySentence.get(phrase.sentence.index)?.find((each) => nearlySame(each, phrase));
    if (known && happened && !known.happened)
      Object.assign(known, { happened }, boundsOf(phrase, happened, this.report, this.sentences));
    if (known) return known;
    const gist = phrase.gist && this.of(phrase.gist, happened);
    const mention = gist
      ? { ...gist, ...this.placeOf(phrase), repeats: gist.repeats ?? gist.id }
      : this.read(phrase, happened);
    this.nodes.push(mention);
    this.bySentence.set(phrase.sentence.index, [...(this.bySentence.get(phrase.sentence.index) ?? []), mention]);
    return mention;
  }

  private placeOf(phrase: Phrase): Place {
    const { sentence, start, end } = phrase;
    return {
      id: mentionId(this.report.id, phrase),
      ...this.quote({ start, end }),
      sentence: partId(this.report.id, 'Sentence', sentence.index),
      row: this.nodes.length,
      setting: digest(oneLine(sentence.text)),
      offset: wordsAt(sentence, { start: 0, end: start }).length,
    };
  }

  private read(phrase: Phrase, happened: boolean): Node<'Mention'> {
    const { id: report, issuer } = this.report;
    const meant = this.report.isFiling ? phrase : fuller(phrase, this.sentences);
    const words = wordsAt(meant.sentence, meant);
    const { label, participants } = described(meant, issuer);
    const place = this.placeOf(phrase);
    const bounds = boundsOf(meant, happened, this.report, this.sentences);
    const terms = isVague(words) ? '' : termsWithTrend(label).join(' ');
    const sameness = JSON.stringify([place.setting, place.offset, label, bounds]);
    const traits = { ...traitsOf(meant, label, participants), sentence: phrase.sentence.index };
    const isNews = happened && !this.report.isFiling && bounds.earliest === null && isFresh(meant, traits);
    const mention = {
      ...place,
      report,
      event: null,
      label,
      happened,
      ...bounds,
      ...changeIn(words),
      terms,
      places: nameTerms(participants).places,
      firm: firmOf(meant, label, participants),
      newsOn: isNews ? this.report.publishedOn : null,
      traits: JSON.stringify(traits),
      repeats: (terms && this.firsts.get(sameness)) || null,
      matches: [],
      chances: [],
    };
    if (!mention.repeats) this.firsts.set(sameness, place.id);
    for (const { name, kind } of uniqBy(participants, 'name')) {
      this.participants.push({
        id: partId(report, 'Participant', this.participants.length),
        report,
        mention: place.id,
        name,
        partyKey: kind === 'organisation' ? partyKey(name, false) : null,
        party: null,
      });
    }
    return mention;
  }
}

function nearlySame(a: Range, b: Range): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return shared >= LEAST_SHARED * Math.max(a.end - a.start, b.end - b.start);
}
