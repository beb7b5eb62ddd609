import { cosineOf } from '../../inference/vectors';
import type { Candidate } from './Candidate';
import { seenFrom, type Measure, type Weight } from './seenFrom';

/** Whether the chance of one happening can only rise with each (1), only fall (-1), or do either. */
export const FEATURES = {
  meaning: 1,
  topic: 1,
  sameReport: 1,
  daysApart: -1,
  inFiling: 0,
  sentencesApart: -1,
  bothDated: 1,
  oneDated: 0,
  sameDay: 1,
  sharedWeight: 1,
  sharedAction: 1,
  mostCovered: 1,
  leastCovered: 1,
  mostCoveredByContext: 1,
  leastCoveredByContext: 1,
  leastLacking: -1,
  sharedCore: 1,
  sameHead: 1,
  headsSaid: 1,
  shortest: 0,
  longest: 0,
  sharedNames: 1,
  sharedPlaces: 1,
  mostStrangers: -1,
  leastStrangers: -1,
  mostStrangePlaces: -1,
  leastStrangePlaces: -1,
  leastOwnNames: -1,
  named: 0,
  sharedNearby: 1,
  sharedInReports: 1,
  placesOfReports: 1,
  companies: 1,
  strangeCompanies: -1,
  figures: 1,
  ownFigures: -1,
  newsAfter: -1,
  clauseAfter: -1,
  trends: 0,
  levels: 1,
  oneIsOver: -1,
  oneIsNegated: -1,
  laterRefersBack: 0,
  laterIsClause: 0,
  laterIsNews: 0,
  earlierIsNews: 0,
  happened: 0,
} as const;

type Features = Record<keyof typeof FEATURES, number>;

/** What undated reports are taken to be apart, in days. */
const USUAL_GAP = 7;

/** 1 if the lists share something, -1 if both have something and share nothing. */
function agreement(a: readonly string[], b: readonly string[]): number {
  return a.length === 0 || b.length === 0 ? 0 : a.some((each) => b.includes(each)) ? 1 : -1;
}

/** In the order of `FEATURES`. They are the same whichever mention comes first. */
export function pairFeatures(a: Candidate, b: Candidate, weightOf: Weight): number[] {
  const [x, y] = [seenFrom(a, b, weightOf), seenFrom(b, a, weightOf)];
  const least = (key: Measure): number => Math.min(x[key], y[key]);
  const most = (key: Measure): number => Math.max(x[key], y[key]);
  const count = (test: (each: Candidate) => boolean): number => Number(test(a)) + Number(test(b));

  const undated = a.source.day === null || b.source.day === null;
  const gap = undated ? 0 : b.source.day! - a.source.day!;
  const ofLater = (test: (each: Candidate) => boolean, side = 1): number =>
    gap === 0 ? count(test) / 2 : Number(test(gap * side > 0 ? b : a));
  const isNews = ({ isMain, sentence }: Candidate): boolean => isMain && sentence <= 1;
  const dated = count(({ earliest }) => earliest !== null);
  const features: Features = {
    meaning: cosineOf(a.meaning, b.meaning),
    topic: cosineOf(a.source.topic, b.source.topic),
    sameReport: Number(a.source.fingerprint === b.source.fingerprint),
    daysApart: undated && a.report !== b.report ? USUAL_GAP : Math.abs(gap),
    inFiling: Number(a.source.scope !== ''),
    sentencesApart: a.source.fingerprint === b.source.fingerprint ? Math.abs(a.sentence - b.sentence) : 0,
    bothDated: Number(dated === 2),
    oneDated: Number(dated === 1),
    sameDay: Number(a.earliest?.length === 10 && a.earliest === b.earliest),
    sharedWeight: least('shared'),
    sharedAction: least('action'),
    mostCovered: most('covered'),
    leastCovered: least('covered'),
    mostCoveredByContext: most('byContext'),
    leastCoveredByContext: least('byContext'),
    leastLacking: least('lacking'),
    sharedCore: (x.core + y.core) / 2,
    sameHead: Math.max(x.head, y.head),
    headsSaid: x.headSaid + y.headSaid,
    shortest: Math.min(a.terms.length, b.terms.length),
    longest: Math.max(a.terms.length, b.terms.length),
    sharedNames: most('names'),
    sharedPlaces: most('places'),
    mostStrangers: most('strangers'),
    leastStrangers: least('strangers'),
    mostStrangePlaces: most('strangePlaces'),
    leastStrangePlaces: least('strangePlaces'),
    leastOwnNames: least('ownNames'),
    named: count(({ names, places }) => names.length + places.length > 0),
    sharedNearby: least('nearby'),
    sharedInReports: most('inReports'),
    placesOfReports: Math.min(
      agreement(a.source.places.slice(0, 1), b.source.places),
      agreement(b.source.places.slice(0, 1), a.source.places),
    ),
    companies: agreement(a.company.slice(0, 1), b.company.slice(0, 1)),
    strangeCompanies: x.strangeCompany + y.strangeCompany,
    figures: agreement(a.figures, b.figures),
    ownFigures: least('ownFigures'),
    // What is told afresh, days after a like thing was reported, is most often a new one.
    newsAfter: Math.abs(gap) * ofLater(isNews),
    clauseAfter: Math.abs(gap) * ofLater(({ isClause, isMain }) => isClause && isMain),
    trends: count(({ trend }) => trend !== null),
    levels: a.level * b.level,
    oneIsOver: Number(a.isOver !== b.isOver),
    oneIsNegated: Number(a.isNegated !== b.isNegated),
    laterRefersBack: ofLater(({ refersBack }) => refersBack),
    laterIsClause: ofLater(({ isClause }) => isClause),
    laterIsNews: ofLater(isNews),
    earlierIsNews: ofLater(isNews, -1),
    happened: Number(a.happened),
  };
  return Object.values(features);
}
