import { articles } from '../../../kit/articles';

export const reference = articles({
  Fights: {
    Surprise:
      'Each side that is not lying in wait rolls a d6, and is surprised on 1 or 2. A surprised side loses round 1, so when both are, neither gains. A party that shows a light in the dark cannot surprise anyone, unless you give it an ambush.',
    'Meeting distance':
      'Underground, 2d6 × 10 ft. Out of doors, 4d6 × 10 yards, or 1d4 × 10 when either side is surprised.',
    Initiative:
      'Each round, each side rolls a d6. The higher goes first, and a tie is rolled again. Zombies always come last.',
    'Attack rolls':
      'A d20 hits when it reaches THAC0 less the target’s armour class. A 20 always hits, and a 1 always misses. Strength adjusts melee attacks and their damage, and Dexterity missiles.',
    'Ascending armour class':
      'A switch under house rules. Armour class is then 19 less the descending number, so bare skin is 10 and plate mail 16. The d20 and an attack bonus, of 19 less THAC0, must reach it.',
    Damage:
      'Each weapon has its own die, and a hit deals at least 1. A fist deals 1d2, and a fall 1d6 for each 10 ft. Anything at 0 hit points is dead.',
    'Saving throws':
      'A d20 must reach the number for the kind of peril: death or poison, wands, paralysis or petrifying, breath, or spells. Wisdom adjusts saves against magic. A monster saves as the class and level on its card.',
    Morale:
      'Monsters roll 2d6 at their first death, and again when half are out of action. Over their score, they flee or give in. A score of 12 never tests, and one of 2 never fights. Circumstances may be worth up to 2 either way.',
    Reactions:
      'When it is not plain what monsters will do, roll 2d6 on the table of reactions. A character who speaks for the party adds their Charisma adjustment.',
    'Turning undead':
      'A cleric rolls 2d6 against the table. A success drives off 2d6 hit dice of undead, the weakest first and always one. At a T no roll is needed, and at a D they are destroyed.',
    Backstab: 'A thief who strikes unnoticed from behind has +4 to hit, and doubles the damage.',
    Lycanthropy:
      'Losing over half one’s hit points to were-beasts’ teeth and claws in one fight brings the disease. In 2d12 days, unless cured, a human changes and anyone else dies (filled in).',
  },
  Exploring: {
    Time: 'A round is 10 seconds, and a turn 10 minutes. Any encounter uses up at least a turn.',
    'Light and dark':
      'A torch lights 30 ft for 6 turns, and a lantern as far for 24 turns on a flask. Dwarves, elves and most monsters see 60 ft in the dark.',
    'Wandering monsters': 'Every second turn there is 1 chance in 6 that something comes, 2d6 × 10 ft off.',
    Movement:
      'Unarmoured, 120 ft a turn and 40 ft a round. Leather takes off a quarter of that, metal armour half, and over 400 coins of treasure another quarter. Nobody moves under more than 1,600 coins. Detailed encumbrance, a switch, goes by the whole load.',
    'Doors and searches':
      'A stuck door gives on 2 in 6, adjusted by Strength. A turn’s search finds a secret door or a room’s trap on 1 in 6; elves find doors, and dwarves traps, on 2. Humans hear a noise on 1 in 6, and others on 2.',
    'Picking pockets':
      'Take 5 from the chance for each level that the victim has above 5. It is never better than 99%, and a roll of over twice the chance is noticed.',
    'Ability checks': 'A d20 at or under the score succeeds. A 1 always does, and a 20 never.',
    Rest: 'A party that does not rest one turn in each hour underground is weary: −1 to hit and damage. An unbroken day of rest heals 1d3. Spells return after a night’s sleep and an hour’s study.',
  },
  Characters: {
    Experience:
      'Monsters defeated, and each gold piece brought home, earn experience, which the party divides. A prime requisite of 13 adds 5% and one of 16 adds 10%; 8 or less takes off 10%, and 5 or less 20%. One award stops a point short of a second new level. A retainer counts as one of the party, and keeps half of that share.',
    'Two prime requisites':
      'An elf gains 5% with Intelligence and Strength of 13, and 10% if Intelligence is 16. A halfling gains 5% for each of Dexterity and Strength that is 13.',
    'Hit points':
      'A die for each level up to 9, adjusted by Constitution but at least 1. After that a cleric or magic-user gains 1 a level, a dwarf 3, and the others 2.',
    Languages:
      'Everyone speaks Common and the tongue of their alignment. Intelligence of 13 brings one more, 16 two, and 18 three.',
    'Retainers and mercenaries':
      'Charisma sets how many retainers will follow a character, and their loyalty, which is tested like morale in great danger. Militia have morale 6, barbarians 7 and trained soldiers 8; add 1 if mounted, 1 if elite and 2 if fanatical. Soldiers and specialists are hired by the month, in Town.',
  },
});
