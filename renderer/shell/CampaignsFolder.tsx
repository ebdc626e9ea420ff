import { type ReactElement, useEffect, useState } from 'react';
import type { CampaignsPlace } from '@shared/ipc/contract';
import { request } from '../state/requests';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

/** Says where new campaigns go, and lets that be changed. */
export function CampaignsFolder(): ReactElement {
  const [place, setPlace] = useState<CampaignsPlace>();
  useEffect(() => void request(window.lanthorn.campaignsPlace(undefined)).then(setPlace), []);
  const choose = async (usual: boolean): Promise<void> =>
    setPlace((await request(window.lanthorn.chooseCampaignsPlace({ usual }))) ?? place);
  return (
    <>
      {place?.problem && <p className="next small prose">{place.problem}</p>}
      <div className="row">
        <span className="muted small grow prose">{place && `Kept in ${place.folder}`}</span>
        {place?.isChosen && (
          <Button compact onClick={() => void choose(true)}>
            Use the usual folder
          </Button>
        )}
        <Button compact aria-label="Change where campaigns are kept" onClick={() => void choose(false)}>
          Change…
        </Button>
      </div>
    </>
  );
}

export function CampaignsFolderDialog(): ReactElement {
  return (
    <Dialog title="Where campaigns are kept">
      <p>New and imported campaigns go into this folder. Those that you have stay where they are.</p>
      <CampaignsFolder />
    </Dialog>
  );
}
