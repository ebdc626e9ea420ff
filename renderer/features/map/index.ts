import type { AppFeature } from '../feature';
import { MapView } from './MapView';
import { addMap } from './actions';
import { mapPaletteItems } from './palette-items';

export { PlayersButton } from './PlayersButton';
export { MapFrame } from './MapFrame';
export { addIfMap, mapItems } from './actions';
export { moveByPlan, takeOrders } from './planning';
export { showToPlayers } from './players';

export { laidTemplate } from './laid-template';
export { placeTemplate, useToolbox } from './tool';

export const mapFeature = {
  place: { name: 'Map', View: MapView },
  actions: {
    'add-map': { label: 'Add a map…', act: () => addMap(null) },
  },
  paletteItems: mapPaletteItems,
} satisfies AppFeature;
