import { articles } from '../../../kit/articles';
import { improvised } from '../../../kit/improvised';

/** What else comes up in play. Whatever the game has no rule for is a test of some stat. */
export const PLAY_ARTICLES = articles({
  Fighting: {
    'Missiles and range':
      'Close is within 5 ft, Nearby 60 and Far-Away 120. Beyond that is Distant. A shot tests DEX, and a crossbow takes a round to reload.',
    'Armour and wear':
      'Armour rolls its die against each hit, and soaks that much. After soaking its most, it must roll under 10 on a d20 or drop a size. Armour that the class may not wear adds its points to attack and defence rolls.',
    'Long and short weapons':
      'A short one gives +1 for initiative. A long one has disadvantage in a tight place, unless it is a spear or held at the halfsword for a smaller die. Reach strikes from the second rank.',
    'Setting a spear': 'A set spear or billhook wounds whatever charges its holder, with no test.',
    Charging: 'It gives no bonus: anyone may move to somewhere Nearby and strike.',
    'Running away':
      'Giving up the action carries a character Far-Away. Filled in: foes have no free blow, but dodging is 2 harder that round.',
    Withdrawing: 'Filled in: a character may back off to somewhere Nearby, in place of attacking.',
    'Attacks from behind': 'Filled in: striking a foe’s back is 2 easier, and dodging a blow from behind 2 harder.',
    Cover: 'Filled in: part cover makes a shot 2 harder, or dodging one 2 easier.',
    'Fighting blind': 'Filled in: attacking in the dark is 4 harder, and attacking the invisible has disadvantage.',
    'Helpless foes': 'Someone asleep, held or out cold is hit with no test.',
    'Grappling and fists':
      'Bare hands deal 1d6 for a fighter, 1d4 for a thief or cleric, and 1 for a magic-user. Filled in: test STR to seize a foe or to break its hold.',
    'Burning oil':
      'The game has no rule. Filled in: test DEX to throw it, for the class’s damage, which Lanthorn leaves to you.',
    'Holy water': 'A thrown vial deals 1d10 to the undead.',
    Morale:
      'There is no score to roll against. Monsters run or give in when it suits them, and some say just when on their cards.',
    Poison: 'Test CON, and a cleric has advantage. Armour soaks none of it.',
  },
  Exploring: {
    'Usage dice':
      'Light, food and drink have a die in place of a count. Roll it after use: a 1 or 2 makes it a size smaller, and then a d4 is gone.',
    Carrying:
      'More items than STR encumber a character, and more than STR and CON together cannot be borne. A backpack holds 3 extra, and a sack 1.',
    Doors: 'Filled in: test STR to force one, and DEX to pick its lock, at which a thief has advantage.',
    Traps: 'Filled in: WIS finds one, and DEX disarms it. One that goes off calls for whichever stat would save.',
    Falling: 'Filled in: 1d6 damage for each 10 ft.',
    'Swimming and drowning':
      'The game has no rule. Filled in: test STR to swim in armour or rough water, and CON each Moment once out of air.',
  },
  Town: {
    'Quality of gear':
      'Poor arms and armour reroll their highest face, and good ones their lowest. Listed prices are for poor: normal costs half as much again, and good three times.',
  },
  'Other things that players try': {
    Parrying: 'Every blow at a character is already met with a test of DEX. There is no separate parry.',
    'Two weapons': 'Damage goes by class, so a second weapon adds nothing.',
    Potions: 'Filled in: drinking one is the round’s action. Its entry says what it does.',
    Subduing:
      'The game has no rule. Filled in: a foe brought to 0 hit points is only knocked out, if the player said so first.',
    'Identifying magic': 'The game has no rule. Filled in: try the thing out, or ask the question in research.',
    ...improvised((ability) => `a test of ${ability.slice(0, 3).toUpperCase()}`),
  },
});
