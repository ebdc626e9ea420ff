import type { AppFeature } from '../feature';
import { soloPaletteItems } from './palette-items';

export { Solo, SoloBar } from './Solo';
export { openSoloGame } from './actions';

export const soloFeature = {
  paletteItems: soloPaletteItems,
} satisfies AppFeature;
