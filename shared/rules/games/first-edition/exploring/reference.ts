import { articles } from '../../../kit/articles';

export const FIGHT_ARTICLES = articles({
  Combat: {
    'The round':
      'A round is a minute of ten segments. Everybody declares, each side rolls a d6, and the higher side acts first. Each side acts in the segment that the other side rolled. Morale is tested last.',
    Surprise:
      'As a fight opens, each side that is not lying in wait rolls a d6, and on a 1 or 2 loses that many segments. If both are surprised, only the difference counts. In each free segment the other side has a round of blows, a tenth of a move, or a spell of one segment. Dexterity shortens or lengthens one character’s surprise. A ranger moves both chances by 1 in the party’s favour. A party of none but elves and halflings, in no metal armour, surprises on 4 in 6, or on 2 if it must open a door.',
    'Tied initiative':
      'Both sides act at the same moment, so one who falls still strikes. Between two who are armed with weapons of known speed, the lower speed lands first.',
    'Attack matrices':
      'Find the attacker’s level or hit dice and the defender’s armour class, and roll that number or more on a d20 with its bonuses. Each column has six 20s in a row before it goes on to 21. No face hits or misses by itself. A character of several classes uses the best.',
    'Attacks a round':
      'Fighters and paladins have 3 attacks in 2 rounds from level 7, and 2 a round from 13; rangers from 8 and 15. Against creatures of under 1 hit die, each has one attack for every level. Bows shoot twice a round, and darts three times.',
    'Damage against large creatures':
      'Each weapon has a second set of dice for foes larger than a person. A damage that is typed on the sheet is used against everything.',
    'Two weapons':
      'A second, short weapon gives one more attack, at −2 for the main hand and −4 for the other. Dexterity’s reaction adjustment eases both, but never past 0.',
    'Saving throws':
      'There are five: paralysis, poison or death; petrifaction or polymorph; rod, staff or wand; breath; and spells. Roll the number or more on a d20. A monster saves as a fighter one level above its hit dice, or two above if they have a plus. A character of several classes uses the best in each column.',
    Morale:
      'Monsters test when a quarter of them are lost, when half are, and when their leader falls. A lone creature counts its own wounds. A d100, with what has gone wrong added, must not be over the score. After that they test every round while they are outmatched: facing twice their number and twice their hit dice (filled in).',
    Dying:
      'At 0 hit points a character falls, and loses 1 more each round until a friend binds the wounds or heals them. Death comes at −10, or with any other wound. One who is healed above 0 lies unconscious for 1d6 turns, and needs a week’s rest.',
  },
  'Class features': {
    'Turning undead':
      'A cleric rolls one d20 against the table. 1d12 creatures, the weakest first, flee for 3d4 rounds, or are destroyed on a D, which for an evil cleric means a day’s obedience instead. One that withstands the cleric cannot be tried again in that encounter. From level 3 a paladin turns as a cleric two levels lower.',
    Backstab:
      'A thief or assassin who strikes unseen from behind has +4 to hit. The dice are doubled, trebled from level 5, and count four times from 9 and five times from 13.',
    Assassination:
      'Against a surprised victim, an assassin has a percent chance to kill outright. If that fails, the weapon still does its damage.',
    'Paladins in a fight':
      '+2 to every save, no disease, and an aura against evil: −2 to its attacks and +2 to saves. Laying on hands restores 2 hit points a level once a day.',
    'Rangers in a fight':
      'In melee, 1 more damage for each level against bugbears, ettins, giants, gnolls, goblins, hobgoblins, kobolds, ogres, orcs and trolls.',
    'Monks in a fight':
      'Armour class, speed and open-hand blows follow the monk’s table. A blow that hits with 5 to spare stuns for 1d6 rounds, and a save against petrifaction dodges an ordinary missile (both filled in). From level 5 disease, haste and slow have no hold, and from 11 poison has none. Surprise lasts a segment less from level 6, and two less from 14; a charm fails 50% of the time at level 9, and 5% more each level after (both filled in).',
  },
  Magic: {
    'Casting time':
      'A spell starts in its side’s segment, and that counts as its first. If it is finished by the other side’s segment it takes effect before their blows, and otherwise after them. A spell of a round or more waits for the end of its last round.',
    'Spoiled spells':
      'A caster who is hurt between initiative and the end of the casting loses the spell. Scrolls, wands and potions take effect at once.',
    'Spell failure':
      'A cleric or druid with Wisdom under 13 may lose each spell: 20% at 9, and 5% less for each point more.',
    Components:
      'A component from the store is used up when its spell is cast. Those who carry none are not asked for any. For any other spell, add a thing with a name like “knock component”.',
    Cantrips: 'A magic-user or illusionist can prepare up to four cantrips in place of one spell of level 1.',
  },
  Exploring: {
    'Time and rest':
      'Ten rounds make a turn of ten minutes. A party rests one turn in six, one after a fight and two after a chase. A wandering monster comes 1 time in 6, tested every third turn.',
    Light:
      'A torch lights 40 ft for 6 turns. A hooded lantern lights 30 ft, and a bullseye a beam of 80 ft, for 24 turns on a flask. A candle lights 20 ft for 3 turns.',
    'Experience for monsters':
      'Each monster is worth a base, and so much for each of its hit points. Every gold piece brought home is worth a point as well.',
  },
});
