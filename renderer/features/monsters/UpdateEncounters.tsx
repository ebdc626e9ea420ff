import { type ReactElement, useMemo } from 'react';
import { counted } from '@shared/base/words';
import { outdatedGroups } from '@shared/commands/outdated-groups';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Monster } from '@shared/model/content/monster';
import { campaignNow, useCampaign } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { closeOverlay, showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

interface Correction {
  readonly before: Monster;
  readonly after: Monster;
}

function outdatedIn(campaign: Pick<Campaign, 'encounters'>, { before, after }: Correction): string[] {
  return [...new Set(outdatedGroups(campaign, before, after).map(({ encounter }) => encounter))].map(
    ({ name }) => name,
  );
}

function UpdateDialog({ before, after }: Correction): ReactElement {
  const names = outdatedIn({ encounters: useCampaign(({ encounters }) => encounters) }, { before, after });
  // A changed copy may be meant as another monster altogether.
  const isSame = before.id === after.id && before.name === after.name;
  const update = (): void => {
    closeOverlay();
    send({ type: 'encounter/update-monster', before, after });
  };
  return (
    <Dialog title={`${isSame ? 'Update' : `Use ${after.name} in`} ${counted(names.length, 'encounter')}?`}>
      <p className="prose">
        {isSame ? `An older ${before.name}` : before.name} is in {names.join(', ')}.
      </p>
      <p className="muted">
        Each creature takes the numbers of {after.name}, and keeps its name, its wounds and whatever you typed over.
        Fights that have begun stay as they are.
      </p>
      <div className="actions">
        <Button autoFocus={!isSame} onClick={closeOverlay}>
          Leave them
        </Button>
        <Button look="primary" autoFocus={isSame} onClick={update}>
          Update
        </Button>
      </div>
    </Dialog>
  );
}

export function offerUpdate(correction: Correction): void {
  if (outdatedIn(campaignNow(), correction).length > 0) showOverlay(UpdateDialog, correction);
}

/** Shown while some encounter holds an older copy of a monster, however the monster came to change. */
export function UpdateButton({ monster }: { monster: Monster }): ReactElement | null {
  const encounters = useCampaign((campaign) => campaign.encounters);
  const correction = useMemo(() => ({ before: monster, after: monster }), [monster]);
  const { length } = useMemo(() => outdatedIn({ encounters }, correction), [encounters, correction]);
  if (length === 0) return null;
  return (
    <Button compact onClick={() => offerUpdate(correction)}>
      Update {counted(length, 'encounter')}…
    </Button>
  );
}
