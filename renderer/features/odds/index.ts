import type { AppFeature } from '../feature';
import { oddsPaletteItems } from './palette-items';

export { DelveDialog } from './DelveDialog';
export { OddsPanel } from './OddsPanel';
export { SuggestDialog } from './SuggestDialog';
export { showOddsFromHere } from './palette-items';

export const oddsFeature = {
  paletteItems: oddsPaletteItems,
} satisfies AppFeature;
