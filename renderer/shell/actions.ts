import type { ActionName, MenuAction, Place } from '@shared/ipc/contract';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type ActionHandler, actionItem, type PaletteItem } from '../features/feature';
import { Palette } from '../features/palette';
import { useCampaignStore } from '../state/campaign-store';
import { goTo } from '../state/navigation';
import { showNotice } from '../state/notices';
import { request } from '../state/requests';
import { undoOrRedo } from '../state/undo';
import { showOverlay } from '../state/view';
import type { MenuItem } from '../ui/Menu';
import { finishTyping } from '../ui/typing';
import { AboutDialog } from './AboutDialog';
import { NewCampaignDialog, RenameDialog } from './CampaignForms';
import { CampaignsFolderDialog } from './CampaignsFolder';
import { KeysDialog } from './KeysDialog';
import { FEATURE_ACTIONS, FEATURES } from './features';
import { reachOf } from './undo-reach';

function goToAction(place: Place): ActionHandler {
  return { label: `Go to ${place}`, act: () => goTo(place) };
}

function paletteItems(campaign: Campaign): PaletteItem[] {
  return [
    ...FEATURES.flatMap((feature) => feature.paletteItems?.(campaign) ?? []),
    ...(Object.keys(ACTIONS) as ActionName[])
      .filter((name) => name !== 'find')
      .map((name) => actionItem(ACTIONS[name].label, () => perform(name))),
    ...(['light', 'dark'] as const).map((theme) =>
      actionItem(`Use the ${theme} theme`, () => perform({ prefer: { theme } })),
    ),
  ];
}

/** What the menus, the keys and Ctrl+K can all do. */
const ACTIONS: Record<ActionName, ActionHandler> = {
  Table: goToAction('Table'),
  Encounters: goToAction('Encounters'),
  Map: goToAction('Map'),
  Monsters: goToAction('Monsters'),
  Party: goToAction('Party'),
  Adventure: goToAction('Adventure'),
  Rules: goToAction('Rules'),
  Packs: goToAction('Packs'),
  new: { label: 'New campaign…', needsNoCampaign: true, act: () => showOverlay(NewCampaignDialog, {}) },
  open: {
    label: 'Open a campaign…',
    needsNoCampaign: true,
    act: () => request(window.lanthorn.openCampaign({ folder: null })),
  },
  rename: { label: 'Rename the campaign…', act: () => showOverlay(RenameDialog, {}) },
  duplicate: { label: 'Duplicate the campaign', act: () => request(window.lanthorn.duplicateCampaign(undefined)) },
  'show-folder': {
    label: 'Show the campaign’s folder',
    act: () => request(window.lanthorn.showCampaignFolder(undefined)),
  },
  close: { label: 'Close the campaign', act: () => request(window.lanthorn.closeCampaign(undefined)) },
  'campaigns-folder': {
    label: 'Choose where campaigns are kept…',
    needsNoCampaign: true,
    act: () => showOverlay(CampaignsFolderDialog, {}),
  },
  ...FEATURE_ACTIONS,
  about: { label: 'About Lanthorn', needsNoCampaign: true, act: () => showOverlay(AboutDialog, {}) },
  undo: { label: 'Undo', act: () => undoOrRedo('undo') },
  redo: { label: 'Redo', act: () => undoOrRedo('redo') },
  find: { label: 'Find or roll', act: () => showOverlay(Palette, { itemsOf: paletteItems }) },
  keys: { label: 'List the keys', needsNoCampaign: true, act: () => showOverlay(KeysDialog, {}) },
};

export function perform(action: MenuAction): void {
  if (action === 'undo' || action === 'redo') {
    const reach = reachOf(action);
    if (reach === 'text') void window.lanthorn.editText(action);
    if (reach === 'nothing')
      showNotice(`There is nothing to ${action} in this dialog. Close it to ${action} in the campaign.`);
    if (reach !== 'campaign') return;
  }
  finishTyping();
  if (typeof action === 'string') {
    const { act, needsNoCampaign } = ACTIONS[action];
    if (needsNoCampaign || useCampaignStore.getState().open) act();
  } else if ('open' in action) {
    void request(window.lanthorn.openCampaign({ folder: action.open }));
  } else {
    void request(window.lanthorn.setPreferences(action.prefer));
  }
}

export function menuItemFor(action: ActionName): MenuItem {
  return { label: ACTIONS[action].label, act: () => perform(action) };
}
