import { showOverlay } from '../../state/view';
import type { AppFeature } from '../feature';
import { PrintDialog } from './PrintDialog';
import { printPaletteItems } from './palette-items';

export { PrintButton } from './PrintButton';
export { PrintDialog } from './PrintDialog';
export { PrintingNotice } from './progress';

export const printingFeature = {
  actions: {
    print: { label: 'Print the booklet…', act: () => showOverlay(PrintDialog, {}) },
  },
  paletteItems: printPaletteItems,
} satisfies AppFeature;
