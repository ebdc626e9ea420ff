import { fightWanderers } from '../../state/adventure-view';
import { send } from '../../state/requests';
import type { AppFeature } from '../feature';
import { AdventureView } from './AdventureView';
import { adventurePaletteItems } from './palette-items';

export { ClockMenu } from './ClockMenu';
export { EncounterTimer } from './EncounterTimer';

export const adventureFeature = {
  place: { name: 'Adventure', View: AdventureView },
  paletteItems: adventurePaletteItems,
  keys: { t: () => send({ type: 'clock/pass-turn' }), w: fightWanderers },
} satisfies AppFeature;
