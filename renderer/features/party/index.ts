import { showParty } from '../../state/party-view';
import { showOverlay } from '../../state/view';
import type { AppFeature } from '../feature';
import { CreateDialog } from './CreateDialog';
import { PartyView } from './PartyView';
import { partyPaletteItems } from './palette-items';

export { CharacterCard } from './CharacterCard';
export { NpcDialog } from './NpcDialog';
export { describeClass } from './describe';

export const partyFeature = {
  place: { name: 'Party', View: PartyView },
  paletteItems: partyPaletteItems,
  drafts: { character: () => showOverlay(CreateDialog, {}), roster: () => showParty('Roster') },
} satisfies AppFeature;
