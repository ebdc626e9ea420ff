import { leavesOf } from '@shared/engine/screen/leaves';
import type { Campaign } from '@shared/model/campaign/campaign';
import { rulesOf } from '@shared/rules/registry';
import { showLeaf } from '../../state/screen-view';
import { showOverlay } from '../../state/view';
import { actionItem, type PaletteItem } from '../feature';
import { AddPanelDialog } from './AddPanelDialog';
import { openScreenWindow, raiseScreen } from './actions';

export function screenPaletteItems(campaign: Campaign): PaletteItem[] {
  return [
    ...leavesOf(campaign, rulesOf(campaign)).map(({ id, name }) => ({
      label: `DM screen: ${name}`,
      hint: 'Leaf',
      act: () => {
        showLeaf(id);
        raiseScreen();
      },
    })),
    { ...actionItem('Open the DM screen in its own window', openScreenWindow), words: 'second display monitor' },
    { ...actionItem('Add a panel to the DM screen…', () => showOverlay(AddPanelDialog, {})), words: 'pin' },
  ];
}
