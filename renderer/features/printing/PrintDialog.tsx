import { type ReactElement, useMemo, useState } from 'react';
import { counted } from '@shared/base/words';
import { PAPERS } from '@shared/ipc/fields';
import { type PrintOrder, USUAL_PARTS } from '@shared/ipc/printing';
import { useCampaign, useCampaignStore } from '../../state/campaign-store';
import { request, saveFile } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Choice } from '../../ui/Menu';
import { Choices } from './Choices';
import { Pages } from './Pages';
import { usePreview } from './preview';
import { PrintingProgress, usePrinting } from './progress';

const STARTING = { label: 'Laying out the pages', done: 0, total: 1 };

export function PrintDialog(first: Partial<PrintOrder>): ReactElement {
  const [order, setOrder] = useState<PrintOrder>({ kind: 'booklet', encounterIds: null, parts: USUAL_PARTS, ...first });
  const [large, setLarge] = useState(false);
  const paper = useCampaignStore(({ preferences }) => preferences.paper);
  const campaign = useCampaign((whole) => whole);
  const [preview, cancel] = usePreview(useMemo(() => ({ order, paper, campaign }), [order, paper, campaign]));
  const { progress } = usePrinting();
  const ready = preview && 'pdf' in preview ? preview : null;
  const change = (changes: Partial<PrintOrder>): void => setOrder({ ...order, ...changes });
  return (
    <Dialog title="Print" wide>
      <div className="print-dialog">
        <Choices order={order} change={change} />
        <section className="panel preview" aria-label="Preview" aria-busy={!preview}>
          {ready && <Pages {...ready} large={large} />}
          {!preview && (
            <div className="row preview-progress">
              <PrintingProgress progress={progress ?? STARTING} cancel={cancel} />
            </div>
          )}
          {preview && 'failure' in preview && (
            <div className="empty">
              <p role="status">{preview.failure}</p>
              <Button onClick={() => change({})}>Try again</Button>
            </div>
          )}
        </section>
      </div>
      <div className="actions">
        <Choice
          text={`${paper} paper`}
          items={() =>
            PAPERS.map((each) => ({
              label: each,
              checked: each === paper,
              act: () => void request(window.lanthorn.setPreferences({ paper: each })),
            }))
          }
        />
        <span className="grow" />
        <p className="muted" aria-live="polite">
          {ready && counted(ready.pdf.numPages, 'page')}
        </p>
        <Button disabled={!ready || ready.shape > 1} onClick={() => setLarge(!large)}>
          {large ? 'Zoom the preview out' : 'Zoom the preview in'}
        </Button>
        <Button look="primary" disabled={!ready} onClick={() => void saveFile(window.lanthorn.savePreview(undefined))}>
          Save PDF…
        </Button>
      </div>
    </Dialog>
  );
}
