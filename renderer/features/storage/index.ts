import { request } from '../../state/requests';
import { showOverlay } from '../../state/view';
import type { AppFeature } from '../feature';
import { BackupsDialog } from './BackupsDialog';
import { ExportDialog } from './ExportDialog';

export { SaveState } from './SaveState';
export { connectStorage } from './connect';

export const storageFeature = {
  actions: {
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
  },
} satisfies AppFeature;
