import './drafts.css';
import { FilePen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { counted } from '@shared/base/words';
import { PLACES } from '@shared/ipc/contract';
import { draftKey, type KeptDraft } from '@shared/ipc/drafts';
import { useCampaignStore } from '../state/campaign-store';
import { dropDraft, openFolder, useDrafts } from '../state/drafts';
import { isFieldOf, isOnScreen, destinationOf } from '../state/field-drafts';
import { closeOverlay, showOverlay, useView } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { FEATURES } from './features';

const FORMS = new Map(FEATURES.flatMap(({ drafts = {} }) => Object.entries(drafts)));

function resumeDraft({ at, from }: NonNullable<KeptDraft['opens']>): void {
  const place = PLACES.find((each) => each === at);
  closeOverlay();
  if (place) useView.setState({ place });
  else FORMS.get(at)?.(from);
}

/** The drafts of the open campaign and of the library, except any that a field is showing. A form counts once. */
function useListed(): KeptDraft[] {
  const here = useCampaignStore(openFolder);
  return useDrafts(
    useShallow(({ drafts }) =>
      [...drafts.values()]
        .filter((draft) => draft.title && (draft.folder ?? here) === here && !isOnScreen(draft))
        .filter((draft, _, all) => !all.some((form) => isFieldOf(draft, form))),
    ),
  );
}

function discardWithFields(form: KeptDraft): void {
  for (const draft of useDrafts.getState().drafts.values()) if (isFieldOf(draft, form)) dropDraft(draft);
  dropDraft(form);
}

function DraftsDialog(): ReactElement {
  const drafts = useListed();
  return (
    <Dialog title="Drafts" wide>
      <p className="muted">
        {drafts.length > 0
          ? 'Unfinished work is kept on this computer until you finish it or discard it.'
          : 'Nothing is unfinished.'}
      </p>
      <ul className="stack">
        {drafts.map((draft) => {
          const { title, value } = draft;
          const opens = destinationOf(draft);
          return (
            <li key={draftKey(draft)} className="row" aria-label={title}>
              <div className="grow">
                <b>{title}</b>
                {typeof value === 'string' && (
                  <p className="muted small prose draft-text" tabIndex={0}>
                    {value}
                  </p>
                )}
              </div>
              {opens && <Button onClick={() => resumeDraft(opens)}>Go on with it</Button>}
              <Button onClick={() => discardWithFields(draft)}>Discard</Button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

/** Shows in the top bar while anything is unfinished. */
export function DraftsButton(): ReactElement | null {
  const count = useListed().length;
  if (count === 0) return null;
  const label = counted(count, 'draft');
  return (
    <Button look="quiet" className="lit" aria-label={label} title={label} onClick={() => showOverlay(DraftsDialog, {})}>
      <FilePen size={15} aria-hidden />
      {count}
    </Button>
  );
}
