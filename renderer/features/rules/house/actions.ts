import { create } from 'zustand';
import { applyHouseChange, type HouseChange } from '@shared/rules/house/change';
import { conflictsIn } from '@shared/rules/house/conflicts';
import { gameOf } from '@shared/rules/registry';
import { campaignNow, preferredPaper } from '../../../state/campaign-store';
import { run, saveFile } from '../../../state/requests';
import { closeOverlay, showOverlay, useView } from '../../../state/view';
import { ConflictDialog } from './ConflictDialog';

export const HOUSE_SECTION = 'House rules';

/** The part of the rules that is open, and what is being looked for in the house rules. */
export const useRulesView = create<{ section: string | null; houseQuery: string }>(() => ({
  section: null,
  houseQuery: '',
}));

export function showHouseRules(houseQuery = ''): void {
  useView.setState({ place: 'Rules' });
  useRulesView.setState({ section: HOUSE_SECTION, houseQuery });
}

/** Makes a change, or first has the referee settle its conflicts. Resolves to false if it was refused. */
export async function proposeChange(change: HouseChange): Promise<boolean> {
  const campaign = campaignNow();
  const switchesOn = (change.on?.length ?? 0) + (change.save?.length ?? 0) > 0;
  const conflicts = switchesOn ? conflictsIn(gameOf(campaign.rulesetId), applyHouseChange(campaign, change)) : [];
  if (conflicts.length > 0) {
    showOverlay(ConflictDialog, { change, conflicts });
    return true;
  }
  const done = await run({ type: 'house/change', ...change });
  if (done) closeOverlay();
  return done !== undefined;
}

export function switchRule(key: string, on: boolean): void {
  void proposeChange({ [on ? 'on' : 'off']: [key] });
}

export async function exportRules(): Promise<void> {
  await saveFile(window.lanthorn.exportHouseRules(undefined));
}

export async function exportHandout(): Promise<void> {
  await saveFile(window.lanthorn.exportHandout({ paper: preferredPaper() }));
}
