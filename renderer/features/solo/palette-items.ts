import type { Campaign } from '@shared/model/campaign/campaign';
import type { PaletteItem } from '../feature';
import { exportAdventure, importAdventure, playSolo, showSolo, writeAdventure } from './actions';

export function soloPaletteItems(campaign: Campaign): PaletteItem[] {
  if (!campaign.isSoloGame) return [{ label: 'Play solo', hint: 'Action', act: playSolo }];
  const open = [
    { label: 'Edit the solo adventure', act: () => showSolo({ editing: true }) },
    { label: 'Export the solo adventure', act: () => void exportAdventure() },
  ];
  return [
    { label: 'Play solo', act: playSolo },
    { label: 'Write a solo adventure', act: writeAdventure },
    { label: 'Import a solo adventure', act: () => void importAdventure() },
    ...(campaign.soloBookId === null ? [] : open),
  ].map((action) => ({ ...action, hint: 'Action' }));
}
