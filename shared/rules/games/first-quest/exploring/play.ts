import { articles } from '../../../kit/articles';
import { improvised } from '../../../kit/improvised';

/** What else comes up in play, most of which the game's text leaves to the referee. */
export const PLAY_ARTICLES = articles({
  Fighting: {
    Morale:
      'There is no score to roll against. Monsters want to live: most run or give in when the fight turns against them, and some say just when on their cards.',
    Reactions:
      'There is no table. Decide what the creatures want, and play them by their wits and alignment. If in doubt, call for a Charisma check.',
    'Running away': 'Filled in: the runner has a whole move, and each foe in melee has a free blow at +2.',
    Withdrawing: 'Filled in: backing off at a third of one’s speed draws no free blow, and allows no attack.',
    Charging: 'Filled in: a move and a half, ending in a blow at +2. The charger is attacked at +1 that round.',
    'Setting a spear': 'Filled in: a braced spear strikes first at a charger, for double damage.',
    'Missiles and range':
      'Filled in: a dagger or axe flies 30 ft, a spear 60 and an arrow 210. Medium range is −2, and long −5.',
    Cover: 'Filled in: a shot at someone partly hidden is at −4.',
    'Attacks from behind':
      'Filled in: +2 to hit, and the target’s shield does not count. A thief may backstab instead.',
    'Fighting blind': 'An attack in the dark, or on someone unseen, is at −4. Monsters have infravision.',
    'Helpless foes': 'A blow at someone asleep, paralysed or held needs no roll to hit.',
    'Grappling and fists':
      'The game has no rule for characters. Filled in: a punch deals 1d2, a hit can take hold instead, and a Strength check breaks free. A monster’s hug or coil is on its card.',
  },
  Exploring: {
    Doors: 'A lock takes a thief, a key or a spell. To force a door or shift a weight, call for a Strength check.',
  },
  Town: {
    Hirelings: 'The game has none. Filled in: Party can hire help for a daily wage or a share.',
  },
  'Other things that players try': {
    'Binding wounds': 'The game has no first aid. Wounds mend by magic, or on returning to town.',
    Subduing:
      'The game has no rule. Filled in: a foe brought to 0 hit points is only knocked out, if the player said so first.',
    Parrying: 'The game has no parry. To keep out of harm’s way, withdraw.',
    'Two weapons': 'The game has no rule. Filled in: a second weapon gives no second attack.',
    Potions: 'Drinking one is the round’s action. Its entry says what it does, and for how long.',
    Carrying: 'Nothing is weighed. You may slow a character who carries more than seems sensible.',
    ...improvised((ability) => `a ${ability} check`),
  },
});
