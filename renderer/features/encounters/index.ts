import type { AppFeature } from '../feature';
import { EncountersView } from './EncountersView';
import { exportEncounter } from './actions';
import { encounterPaletteItems } from './palette-items';

export { ambushItems } from './ambush';

export const encountersFeature = {
  place: { name: 'Encounters', View: EncountersView },
  actions: {
    export: { label: 'Export the encounter as PDF…', act: () => exportEncounter() },
  },
  paletteItems: encounterPaletteItems,
} satisfies AppFeature;
