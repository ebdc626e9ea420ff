import { create } from 'zustand';
import { counted } from '@shared/base/words';
import type { Command } from '@shared/commands';
import { rulesOf } from '@shared/rules/registry';
import { faultsOf } from '@shared/solo/faults';
import { showAdventure } from '../../state/adventure-view';
import { campaignNow, useCampaignStore } from '../../state/campaign-store';
import { showNotice } from '../../state/notices';
import { request, run, saveFile, sendRoll } from '../../state/requests';

interface Solo {
  readonly editing: boolean;
  /** The entry in the editor; null for the adventure's own page. */
  readonly entryId: string | null;
  /** Whether a fight waits before every roll, so that real dice can be typed. */
  readonly stepwise: boolean;
}

export const useSolo = create<Solo>(() => ({ editing: false, entryId: null, stepwise: false }));

window.lanthorn.listen(({ kind }) => {
  if (kind === 'opened') useSolo.setState(useSolo.getInitialState());
});

export function showSolo(view: Partial<Solo>): void {
  useSolo.setState(view);
  showAdventure({ tab: 'Solo' });
}

// A solo game opens at its adventure, once every view has been reset for the new campaign.
useCampaignStore.subscribe(({ open }, before) => {
  if (open?.campaign.isSoloGame && open.folder !== before.open?.folder) queueMicrotask(() => showSolo({}));
});

export function makeMove(key: string): void {
  sendRoll({ type: 'solo/move', key, stepwise: useSolo.getState().stepwise });
}

async function addAndShow(command: Command, editing: boolean): Promise<boolean> {
  const done = await run(command);
  if (done) showSolo({ editing, entryId: null });
  return done !== undefined;
}

export const addBundled = (): void => void addAndShow({ type: 'solo/add-bundled' }, false);
export const writeAdventure = (): void => void addAndShow({ type: 'solo/add' }, true);

export const openSoloGame = (): void => void request(window.lanthorn.openSoloGame(undefined));

export function playSolo(): void {
  const { isSoloGame, soloBookId } = campaignNow();
  if (soloBookId === null) (isSoloGame ? addBundled : openSoloGame)();
  else showSolo({ editing: false });
}

export async function importAdventure(): Promise<void> {
  const adventure = await request(window.lanthorn.readAdventure(undefined));
  if (!adventure) return;
  const faults = faultsOf(adventure, rulesOf(campaignNow())).length;
  if (await addAndShow({ type: 'solo/add', adventure }, faults > 0))
    showNotice(
      `Imported ${adventure.title}: ${counted(adventure.entries.length, 'entry')}${faults > 0 ? `, ${counted(faults, 'fault')} to mend` : ''}.`,
    );
}

export async function exportAdventure(): Promise<void> {
  await saveFile(window.lanthorn.exportAdventure(undefined));
}
