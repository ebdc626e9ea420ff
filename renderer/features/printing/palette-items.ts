import { PRINT_KINDS } from '@shared/ipc/printing';
import { showOverlay } from '../../state/view';
import type { PaletteItem } from '../feature';
import { KINDS } from './Choices';
import { PrintDialog } from './PrintDialog';

/** The booklet is left out, because the menu's actions already list it. */
export function printPaletteItems(): PaletteItem[] {
  return PRINT_KINDS.filter((kind) => kind !== 'booklet').map((kind) => ({
    label: `Print the ${KINDS[kind].label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}…`,
    hint: 'PDF',
    words: `export pdf ${KINDS[kind].summary}`,
    act: () => showOverlay(PrintDialog, { kind }),
  }));
}
