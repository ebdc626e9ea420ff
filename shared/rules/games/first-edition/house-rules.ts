import type { HouseRule } from '../../api/game';

const VEY = 'Jason Vey';

export const NATURAL_TWENTIES: HouseRule = {
  id: 'natural-twenties',
  label: 'Natural twenties',
  source: 'Campaign notes',
  effect:
    'Bonuses can reach the first 20 of an attack matrix. For each 20 after it, and anything higher, the die itself must show 20.',
};

export const ENCUMBRANCE: HouseRule = {
  id: 'encumbrance',
  label: 'Encumbrance',
  source: 'First edition, optional rule',
  effect:
    'Gear and coins are weighed, at ten coins to the pound. Over 35 lb and an allowance for Strength a character slows, and over 150 cannot move. The weights are filled in.',
};

export const SPECIALISATION: HouseRule = {
  id: 'vey-specialisation',
  label: 'Weapon specialisation',
  source: VEY,
  effect:
    'A specialist has +1 to hit, +2 damage and 3 attacks in 2 rounds; doubled, +3 and +3. At levels 7 and 13 the attacks quicken, or another weapon is begun.',
};

export const INTO_THE_PRESS: HouseRule = {
  id: 'into-the-press',
  label: 'Into the Press',
  source: VEY,
  effect:
    'In melee with creatures of half their level or fewer hit dice, fighters have one more attack from level 3, two from 10 and three from 16.',
};

export const TWO_WEAPON_RANGERS: HouseRule = {
  id: 'vey-two-weapons',
  label: 'Two-weapon rangers',
  source: VEY,
  effect:
    'A ranger can specialise in two weapons. The penalties of −2 and −4 become −1 and −3, then 0 and −2 at level 7, and none at 13.',
};

export const BACKSTAB_IN_MELEE: HouseRule = {
  id: 'backstab-in-melee',
  label: 'Backstab in melee',
  source: VEY,
  effect:
    'Once against each living foe, a thief can get behind it in melee: by winning a contest of Dexterity, or with no roll if a friend is fighting it too.',
};

export const INTELLIGENCE_FAILURE: HouseRule = {
  id: 'intelligence-spell-failure',
  label: 'Spell failure for low Intelligence',
  source: VEY,
  effect: 'Magic-users and illusionists risk failure by their Intelligence, as clerics do by their Wisdom.',
};

export const LASTING_COMPONENTS: HouseRule = {
  id: 'components-survive',
  label: 'Components that survive',
  source: VEY,
  effect: 'A component that is a made thing, and not a pinch of dust, survives the casting half the time.',
};

export const READING_AURAS: HouseRule = {
  id: 'reading-auras',
  label: 'Reading auras',
  source: VEY,
  effect:
    'With detect magic, a check of Intelligence (or a priest’s Wisdom) with the caster’s level as a bonus tells the kind of an aura. Magic of the other sort shows only its strength.',
};

export const VEY_FIGHT_RULES = [
  SPECIALISATION,
  INTO_THE_PRESS,
  TWO_WEAPON_RANGERS,
  BACKSTAB_IN_MELEE,
  INTELLIGENCE_FAILURE,
  LASTING_COMPONENTS,
  READING_AURAS,
];
