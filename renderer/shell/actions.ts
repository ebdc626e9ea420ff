import type { ActionName, MenuAction, Place } from '@shared/ipc/contract';
import { exportEncounter } from '../features/encounters/actions';
import { addMap } from '../features/map/actions';
import { PasteDialog } from '../features/monsters/ImportDialogs';
import { previewImport } from '../features/monsters/actions';
import { BackupsDialog } from '../features/storage/BackupsDialog';
import { ExportDialog } from '../features/storage/ExportDialog';
import { PrintDialog } from '../print/dialog/PrintDialog';
import { useCampaignStore } from '../state/campaign-store';
import { showNotice } from '../state/notices';
import { request, save } from '../state/requests';
import { showOverlay, useView } from '../state/view';
import type { MenuItem } from '../ui/Menu';
import { finishTyping } from '../ui/typing';
import { AboutDialog } from './AboutDialog';
import { NewCampaignDialog, RenameDialog } from './CampaignForms';
import { CampaignsFolderDialog } from './CampaignsFolder';
import { KeysDialog } from './KeysDialog';
import { Palette } from './Palette';
import { reachOf } from './undo-reach';

interface Action {
  readonly label: string;
  readonly act: () => unknown;
  readonly needsNoCampaign?: boolean;
}

async function undoOrRedo(kind: 'undo' | 'redo'): Promise<void> {
  const label = await save(window.lanthorn[kind](undefined));
  if (label === null) showNotice(`There is nothing to ${kind}.`);
  else if (label !== undefined) showNotice(`${kind === 'undo' ? 'Undone' : 'Redone'}: ${label}`);
}

function goTo(place: Place): Action {
  return { label: `Go to ${place}`, act: () => useView.setState({ place, overlay: null }) };
}

/** What the menus, the keys and Ctrl+K can all do. */
export const ACTIONS: Record<ActionName, Action> = {
  Table: goTo('Table'),
  Encounters: goTo('Encounters'),
  Map: goTo('Map'),
  Monsters: goTo('Monsters'),
  Party: goTo('Party'),
  Adventure: goTo('Adventure'),
  Rules: goTo('Rules'),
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
  backups: { label: 'Restore a backup…', act: () => showOverlay(BackupsDialog, {}) },
  'save-elsewhere': {
    label: 'Save the campaign elsewhere…',
    act: () => request(window.lanthorn.saveElsewhere(undefined)),
  },
  'export-campaign': { label: 'Export the campaign…', act: () => showOverlay(ExportDialog, {}) },
  'import-campaign': {
    label: 'Import a campaign…',
    needsNoCampaign: true,
    act: () => request(window.lanthorn.importCampaign(undefined)),
  },
  import: { label: 'Import monsters…', act: () => previewImport({ path: null }) },
  paste: { label: 'Paste stat blocks…', act: () => showOverlay(PasteDialog, {}) },
  'add-map': { label: 'Add a map…', act: () => addMap(null) },
  export: { label: 'Export the encounter as PDF…', act: () => exportEncounter() },
  print: { label: 'Print the booklet…', act: () => showOverlay(PrintDialog, {}) },
  about: { label: 'About Lanthorn', needsNoCampaign: true, act: () => showOverlay(AboutDialog, {}) },
  undo: { label: 'Undo', act: () => undoOrRedo('undo') },
  redo: { label: 'Redo', act: () => undoOrRedo('redo') },
  find: { label: 'Find or roll', act: () => showOverlay(Palette, { reinforcing: false }) },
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
