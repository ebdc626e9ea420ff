import { attackWithNamed } from '../../../../engine/items/arms';
import { ANY_WEAPON } from '../../../../model/content/item';
import { plainEntryOf } from '../../../../packs/item-entries';
import type { GameParts } from '../../../api/game';
import type { PartyRules } from '../../../api/party';
import { partyClasses } from '../../../kit/features';
import { hitDiceAt, hitDiceText, loseLevel, rollHitPoints } from './levels';
import { PROCEDURES } from './procedures';
import { READY } from './ready';
import { onDawn, rests } from './resting';
import { createLocations } from './town';

const SKILLS =
  'animal handling, appraisal, astrology, boat handling, brewing, carpentry, cookery, fishing, forgery, gambling, haggling, ' +
  'heraldry, herb lore, knots, law, map making, masonry, mining, old ballads, rat catching, religious lore, smithing, tracking';
const LANGUAGES = 'Dwarf, Elf, Gnome, Goblin, Kobold, Orc, Hobgoblin, Gnoll, Ogre, Giant, Dragon';

export function createParty({ house }: GameParts): PartyRules {
  return {
    ...partyClasses(house),
    procedures: PROCEDURES,
    alignments: ['lawful', 'neutral', 'chaotic'],

    creation: {
      abilityDice: '3d6',
      abilityOrder: ['str', 'dex', 'wis', 'int', 'con', 'cha'],
      arranging: '3d6 in order, and one swap.',
      money: '3d6x10',
      kit: ['serf’s clothes'],
      make: 'poor',
      skills: { count: '1d4+1', examples: SKILLS.split(', ') },
      languages: { extra: ({ abilities: { int = 0 } }) => Math.max(0, int - 10), examples: LANGUAGES.split(', ') },
      filledIn: 'The size of a first spell book is filled in.',
    },
    ready: READY,
    hirelings: [
      { role: 'mercenary', dailyWage: 1, share: 0, fights: true },
      { role: 'hireling', dailyWage: 0, share: 0.5, fights: true },
      { role: 'guide', dailyWage: 0.5, share: 0, fights: false },
      { role: 'labourer', dailyWage: 0.5, share: 0, fights: false },
      { role: 'torchbearer', dailyWage: 0.25, share: 0, fights: false },
    ],
    abilityGainUpTo: 20,
    levelling: 'All the hit dice are rolled afresh, and the better total stands.',
    rollHitPoints: (dice, character) => rollHitPoints(house, dice, character),
    locations: createLocations(house),
    rests,
    npcs: {
      topLevel: 12,
      // Like any monster's, their armour and damage follow from their hit dice.
      numbers: ({ hitDice: [sides = 8], weapons: [base = ANY_WEAPON] }, _race, level) => ({
        hitDice: hitDiceAt(level),
        hitPoints: hitDiceText(sides, level),
        routines: [
          [
            attackWithNamed(house.content.items, {
              name: plainEntryOf(house.content.items, base)?.name ?? base,
              base,
              ranged: false,
            }),
          ],
        ],
      }),
    },
    loseLevel: (context, character) => loseLevel(house, context, character),
    onDawn,
  };
}
