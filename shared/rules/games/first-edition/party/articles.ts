import { articles } from '../../../kit/articles';

export const PARTY_ARTICLES = articles({
  Characters: {
    'Making a character':
      'Keep the best three of 4d6 for each score, and arrange them. The race then adjusts them. Both race and class have least scores, and some races have greatest ones. A fighter, paladin or ranger with Strength 18 rolls d100 for exceptional Strength. Gear is bought from the class’s purse.',
    'Level limits':
      'Every race but humans stops at some level in most classes, and a high prime requisite can raise that by one or two.',
    'Weapon proficiencies':
      'A character starts out skilled with a few weapons, and learns another every few levels. Any other weapon takes the class’s penalty to hit.',
    'Multi-classing':
      'A demi-human can follow two or three classes at once. Experience is divided among those that can still rise, and each has its own level. The first hit dice are averaged before Constitution is added, and each later die is divided by the number of classes still rising. The best attack, save and weapon list apply. Gnomes and half-orcs keep to their strictest armour list, and nobody thieves in more than leather.',
    'Dual-classing':
      'A human with 15 in the old class’s prime requisites and 17 in the new one’s can start again at level 1. The old class never rises again, and there are no new hit points until the new level is the higher. Until then attacks and saves are the new class’s, and falling back on the old one forfeits the adventure’s experience.',
    Languages:
      'Intelligence sets how many can be learnt besides those of the race. A dwarf, gnome, half-elf or half-orc learns two at most; an elf one for each point over 15, and a halfling for each over 16.',
    Age: 'Race and class give a starting age. Each stage of life changes some scores, and the sheet applies that when Adjust for age is ticked.',
    'Ability checks': 'Roll d20, and pass on the score or less (filled in).',
    'Thief skills':
      'Roll d100 against the chance for the level, adjusted for race and Dexterity. A lock or trap can be tried once a level. Assassins count as thieves two levels lower, and monks have most of them.',
  },
  'Between adventures': {
    'Prime requisites':
      'A score of 16 or more in each of a class’s prime requisites adds 10% to its experience. Illusionists, assassins and monks have no such bonus.',
    Training:
      'A new level takes 1d3 weeks with a tutor of the same class, and 1,500 gp for each level already held. From name level no tutor is needed.',
    Resting:
      'Each full day of rest heals 1 hit point, and four weeks heal everything. Low Constitution puts the first point off by a day for each point of its penalty, and high Constitution adds its bonus on the eighth day. Spells return each dawn.',
  },
});
