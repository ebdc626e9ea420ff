import type { AppFeature } from '../feature';
import { TableView } from './TableView';
import { tableKey } from './keys';
import { tablePaletteItems } from './palette-items';
import { withPaneKeys } from './panes';

export const tableFeature = {
  place: { name: 'Table', View: TableView, onKey: withPaneKeys(tableKey) },
  paletteItems: tablePaletteItems,
} satisfies AppFeature;
