import { portraitsOf } from '@shared/engine/party/portraits';
import { hasEarnedLevel } from '@shared/engine/party/classes';
import type { Campaign } from '@shared/model/campaign/campaign';
import { rulesOf } from '@shared/rules/registry';
import { showParty } from '../../state/party-view';
import { send, sendRoll } from '../../state/requests';
import { showOverlay, useView } from '../../state/view';
import type { PaletteItem } from '../feature';
import { CreateDialog } from './CreateDialog';
import { LevelUpDialog } from './LevelUp';
import { NpcDialog } from './NpcDialog';
import { exportCharacters } from './actions';

export function partyPaletteItems(campaign: Campaign): PaletteItem[] {
  const { characters } = campaign;
  const { party } = rulesOf(campaign);
  const action = (label: string, words: string, act: () => void): PaletteItem => ({ label, hint: 'Party', words, act });
  return [
    ...Object.values(campaign.characters).map((character): PaletteItem => ({
      label: character.name,
      hint: 'Character',
      icon: portraitsOf(party.index, campaign.characters)[character.id],
      act: () => useView.setState({ place: 'Party', selected: [character.id] }),
    })),
    action('Roll a character', 'new random create', () => {
      showParty('Roster');
      send({ type: 'party/create' });
    }),
    action('Create a character step by step', 'new guided', () => showOverlay(CreateDialog, {})),
    action('Award experience', 'xp back in town', () => {
      showParty('Roster');
      requestAnimationFrame(() => document.getElementById('back-in-town')?.focus());
    }),
    action('Make a villain', 'npc non-player character', () => showOverlay(NpcDialog, {})),
    action('Make an ally', 'npc non-player character', () => showOverlay(NpcDialog, { side: 'party' })),
    action('Export character sheets', 'pdf print', () => void exportCharacters()),
    action('Experience and wealth', 'chart progress', () => showParty('Progress')),
    ...party.rests.map(({ id, label }) =>
      action(label, 'heal', () => sendRoll({ type: 'party/respite', respiteId: id })),
    ),
    ...party.locations.map(({ name, services }) => ({
      label: name,
      hint: 'Town',
      words: `town ${services.map(({ label }) => label).join(' ')}`,
      act: () => showParty('Town'),
    })),
    ...Object.values(characters)
      .filter((character) => hasEarnedLevel(party, character))
      .map((character) =>
        action(`Level up ${character.name}`, 'gain', () => showOverlay(LevelUpDialog, { character })),
      ),
  ];
}
