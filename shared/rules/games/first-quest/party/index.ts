import { beginDay } from '../../../../engine/party/days';
import { ABILITIES } from '../../../../model/campaign/creature';
import type { PartyRules } from '../../../api/party';
import { partyClasses } from '../../../kit/features';
import { createLevels } from './levels';
import { createNpcs } from './npcs';
import { PROCEDURES } from './procedures';
import { READY } from './ready';
import { recovery } from './recovery';
import { createTemple, tower } from './town';
import type { FirstQuestParts } from '../parts';

export function createParty(parts: FirstQuestParts): PartyRules {
  return {
    ...partyClasses(parts.house),
    procedures: PROCEDURES,
    alignments: ['good', 'neutral', 'evil'].flatMap((morals) =>
      ['lawful', 'neutral', 'chaotic'].map((order) => (order === morals ? morals : `${order} ${morals}`)),
    ),
    barsEvil: true,
    creation: {
      abilityDice: '4d6kh3',
      abilityOrder: ABILITIES,
      arranging: 'The best three of 4d6, in any order.',
      money: null,
      kit: ['backpack'],
      skills: null,
      languages: null,
      filledIn: 'Scores, hit dice, experience, spells a day and kit are filled in: the game keeps them on its cards.',
    },
    ready: READY,
    hirelings: [
      { role: 'mercenary', dailyWage: 1, share: 0, fights: true, filledIn: true },
      { role: 'companion', dailyWage: 0, share: 0.5, fights: true, filledIn: true },
      { role: 'porter', dailyWage: 0.1, share: 0, fights: false, filledIn: true },
      { role: 'torchbearer', dailyWage: 0.1, share: 0, fights: false, filledIn: true },
    ],
    abilityGainUpTo: null,
    levelling: 'One more hit die is rolled, with any bonus for Constitution (filled in).',
    ...createLevels(parts),
    locations: [createTemple(parts), tower],
    rests: [recovery],
    npcs: createNpcs(parts),
    // A night in the dungeon heals nobody: that takes a spell, or the town.
    onDawn: beginDay,
  };
}
