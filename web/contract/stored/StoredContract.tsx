import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ask } from '../../api/ask';
import { ContractCoverDocument, ContractProvisionsDocument, type NamedFragment } from '../../api/operations';
import { useAnswer } from '../../api/useAnswer';
import { ContractLink } from '../../parts/links';
import { RemoveDialog } from '../../parts/RemoveDialog';
import type { Sheet } from '../../parts/save';
import { Loaded, Problem } from '../../parts/states';
import { View } from '../../parts/View';
import { fileName, nameOf } from '../../parts/words';
import { useAddress, useViewState } from '../../shell/address';
import { Correcting } from '../corrections/Correcting';
import { Corrections } from '../corrections/Corrections';
import { SelectedWords } from '../corrections/SelectedWords';
import { sheetOfFindings } from '../findings/sheetOfFindings';
import { Terms } from '../panels/Terms';
import { Reader } from '../Reader';
import type { Reading } from '../text/Reading';
import { contractIn } from './contractIn';
import { CoverPanel } from './CoverPanel';
import { DownloadReview } from './DownloadReview';
import { factsOf } from './factsOf';
import { Findings } from './Findings';
import { obligationRow, Obligations } from './Obligations';
import { provisionRow, Provisions } from './Provisions';
import { useFindings } from './useFindings';
import { useObligations } from './useObligations';

/** Shows the text at once. All else is asked for from here, so the server has sent the text before it starts. */
export function StoredContract({ contract }: { contract: Reading & NamedFragment }): ReactNode {
  const { id, source } = contract;
  const tab = useViewState()[0].get('tab');
  const [navigate, address] = [useNavigate(), useAddress()];
  const [removing, setRemoving] = useState(false);
  const covered = useAnswer(ContractCoverDocument, { id });
  const cover = contractIn(covered.data);
  const found = useFindings(id, cover);
  const { findings, gaps, wording, scored, rarest } = found;
  const provisions = useAnswer(ContractProvisionsDocument, { id }, { enabled: tab === 'provisions' });
  const obligations = useObligations(id, tab === 'obligations');
  const failed = [covered, wording, scored, rarest].find(({ error }) => error);

  async function sheet(): Promise<Sheet> {
    const [held, duties] = await Promise.all([ask(ContractProvisionsDocument, { id }), obligations.all()]);
    const others = [...(contractIn(held)?.provisions.map(provisionRow) ?? []), ...duties.map(obligationRow)];
    return sheetOfFindings(contract, { facts: factsOf(cover!), findings, gaps, others });
  }

  return (
    <View
      title={nameOf(contract)}
      note={
        <span title={source}>
          {[contract.title && fileName(source), cover?.collection].filter(Boolean).join(' · ')}
        </span>
      }
      question={({ findings: scored, terms: wording, provisions, obligations }[tab ?? ''] ?? covered).question}
      sheet={cover && rarest.data && sheet}
      actions={
        <>
          <button onClick={() => setRemoving(true)}>Remove…</button>
          <DownloadReview of={contract} />
        </>
      }
    >
      {failed && <Problem error={failed.error} retry={failed.retry} />}
      {cover?.supersededBy && (
        <p className="side-warning">
          This was superseded by <ContractLink of={cover.supersededBy} />.
        </p>
      )}
      {cover?.duplicateOf && (
        <p className="side-warning">
          This is a copy of <ContractLink of={cover.duplicateOf} />, which counts in its place.
        </p>
      )}
      <Correcting cover={cover}>
        <Reader
          reading={contract}
          findings={findings}
          isWaiting={!failed && !rarest.data}
          panels={{
            Cover: (
              <Loaded of={covered}>
                {() => cover && <CoverPanel reading={contract} cover={cover} found={found} />}
              </Loaded>
            ),
            Findings: <Findings reading={contract} found={found} isAmendment={!!cover?.isAmendment} />,
            Provisions: <Provisions id={id} of={provisions} />,
            Obligations: <Obligations reading={contract} of={obligations} />,
            Terms: (
              <Loaded of={wording}>
                {(data) => <Terms reading={contract} definitions={contractIn(data)?.definitions ?? []} />}
              </Loaded>
            ),
            Corrections: <Loaded of={covered}>{() => cover && <Corrections cover={cover} />}</Loaded>,
          }}
        >
          <SelectedWords />
        </Reader>
      </Correcting>
      {removing && (
        <RemoveDialog
          documents={[contract]}
          onRemoved={() => void navigate(address('/'), { replace: true })}
          onClose={() => setRemoving(false)}
        />
      )}
    </View>
  );
}
