import type { AppFeature } from '../feature';
import { itemPaletteItems } from './palette-items';

export { GearSheet } from './GearSheet';
export { HoardCard } from './HoardCard';
export { ItemEntryForm, ItemForm } from './ItemForm';
export { RollTreasure, namesTreasureType, rollTreasure, treasureTypesIn } from './RollTreasure';
export { Store } from './Store';
export { Treasure } from './Treasure';
export { TreasureForm } from './TreasureForm';

export const itemsFeature = {
  paletteItems: itemPaletteItems,
} satisfies AppFeature;
