import type { Feature } from '../feature';
import { itemPaletteItems } from './palette-items';

export { GearSheet } from './GearSheet';
export { HoardCard } from './HoardCard';
export { RollTreasure, namesTreasureType, rollTreasure } from './RollTreasure';
export { Store } from './Store';
export { Treasure } from './Treasure';

export const itemsFeature = {
  paletteItems: itemPaletteItems,
} satisfies Feature;
