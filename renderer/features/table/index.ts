import type { AppFeature } from '../feature';
import { TableView } from './TableView';
import { tableKey } from './keys';
import { tablePaletteItems } from './palette-items';

export const tableFeature = {
  place: { name: 'Table', View: TableView, onKey: tableKey },
  paletteItems: tablePaletteItems,
} satisfies AppFeature;
