import clamp from 'lodash/clamp';
import { useMemo } from 'react';
import {
  ContractFindingsDocument,
  ContractRarestDocument,
  ContractWordingDocument,
  type ContractFindingsQuery,
  type ContractRarestQuery,
  type ContractWordingQuery,
} from '../../api/operations';
import { isListed, LISTED, RARE } from '../../../common/rareListing';
import { useAnswer, type Answer } from '../../api/useAnswer';
import { ContractLink } from '../../parts/links';
import { Verdict, VerdictBadge } from '../../rare/Verdict';
import { Correct } from '../corrections/Correct';
import type { Finding } from '../findings/Finding';
import { fromDeviation, fromElement, fromRarest, fromSentences, fromSlip, fromWording } from '../findings/findingsFrom';
import type { Gap } from '../findings/MissingClauses';
import { amendmentsOf } from './amendmentsOf';
import { contractIn, type Cover } from './contractIn';
import { elementsOf } from './factsOf';

export interface Found {
  findings: Finding[];
  gaps: Gap[];
  wording: Answer<ContractWordingQuery>;
  scored: Answer<ContractFindingsQuery>;
  rarest: Answer<ContractRarestQuery>;
}

/** Asks in three steps, so that what is quick to find does not wait for explanations. */
export function useFindings(id: string, cover: Cover | undefined): Found {
  const wording = useAnswer(ContractWordingDocument, { id }, { enabled: !!cover });
  const scored = useAnswer(ContractFindingsDocument, { id }, { enabled: !!wording.data });
  const [words, scores] = [contractIn(wording.data), contractIn(scored.data)];
  const rareCount = scores?.sentences.filter(({ rarity }) => (rarity ?? 0) >= RARE).length ?? 0;
  const first = clamp(rareCount, LISTED.fewest, LISTED.most);
  const rarest = useAnswer(ContractRarestDocument, { id, first }, { enabled: !!scores, keepLast: true });

  const findings = useMemo(() => {
    const rare = rarestIn(rarest.data);
    return [
      ...(words ? fromWording(words) : []),
      ...(cover ? elementsOf(cover) : []).map((each) => fromElement(each, <Correct what={each.kind} />)),
      ...rare,
      ...fromSentences(scores?.sentences ?? [], rare),
      ...(scores?.deviations.map(({ span, ...rest }) => fromDeviation({ ...span, ...rest })) ?? []),
      ...(scores?.slips.map(fromSlip) ?? []),
      ...(cover ? amendmentsOf(cover) : []),
    ];
  }, [cover, words, scores, rarest.data]);
  const gaps = (scores?.missingClauses ?? []).map(({ example, ...gap }) => ({
    ...gap,
    example: example?.text ?? null,
    from: example && <ContractLink of={example.document} at={example} />,
  }));
  return { findings, gaps, wording, scored, rarest };
}

function rarestIn(data: ContractRarestQuery | undefined): Finding[] {
  return (data?.rareClauses.nodes ?? []).flatMap(({ rarestSentence: sentence, ...clause }, rank) => {
    const rarity = sentence?.rarity ?? 0;
    if (!sentence?.explanation || !isListed(rarity, rank)) return [];
    const { verdict } = clause;
    const finding = fromRarest(
      { ...sentence, ...sentence.explanation, rarity, isRare: rarity >= RARE },
      <details>
        <summary>
          {verdict ? 'Your verdict' : 'Accept or flag'} <VerdictBadge of={verdict} />
        </summary>
        <Verdict clause={clause} />
      </details>,
    );
    return verdict && !verdict.outdated
      ? { ...finding, label: `${finding.label} · ${verdict.decision.toLowerCase()}` }
      : finding;
  });
}
