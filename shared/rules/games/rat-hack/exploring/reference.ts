import { articles } from '../../../kit/articles';

export const reference = articles({
  Basics: {
    Tests:
      'Whatever might fail is a d20 against a stat, and passes when the die plus penalties is below it. Monsters never test: they roll only damage.',
    'Advantage and disadvantage': 'Roll two d20. Advantage keeps the lower, disadvantage the higher.',
    'Saving throws':
      'A save is a test. STR meets harm that cannot be dodged, DEX harm that can, CON poison, disease and death, INT spells, WIS deceit and illusion, CHA charms.',
    'Moments and Minutes':
      'Fights run in Moments (rounds), and exploring in Minutes (turns). Ten Moments make a Minute (filled in).',
  },
  Characters: {
    'Making a character':
      'Roll 3d6 down the line for STR, DEX, WIS, INT, CON and CHA, then swap any two. Start with 3d6x10 silver, poor clothes and a one-handed weapon; a magic-user has a spellbook, and a cleric a holy symbol.',
    Fighter:
      'Hit die d10; any arms and armour. Deals 1d8, or 1d6 unarmed or improvising. Once an hour in a fight, regains d8 hit points. Attacks once for each level, five times at most, each target having no more hit dice than the last. 40% can read.',
    Thief:
      'Hit die d6; one-handed swords, bows, daggers, gambeson, leather and small shields. Deals 1d6, or 1d4 unarmed. Stealth is the whole of DEX. From hiding, attacks with advantage for two dice. Has advantage at delicate work, climbing, listening, locks and (if literate) deciphering. 30% can read.',
    Cleric:
      'Hit die d6; blunt weapons, any shield, and armour up to chain. Deals 1d6, or 1d4 unarmed. Has advantage on CON against poison and paralysis, and banishes undead. From level 2, casts any cleric spell without preparing it. 60% can read.',
    'Magic-user':
      'Hit die d4; gambeson, staffs and light one-handed weapons. Deals 1d4, or 1 unarmed. Has advantage on INT against spells and magic devices. An hour’s study picks the day’s spells from the book. 80% can read.',
    Human: 'Any class, to level 12. Other kinds of creature are for you to allow, if they start weak.',
    Dwarf:
      'Fighter or cleric to level 8, thief to 12. +4 to saves against magic. Sees heat in the dark. Underground, notices odd stonework, new building and traps. Speaks with dwarves, gnomes, kobolds and goblins.',
    Elf: 'Fighter/magic-user to level 6, needing both classes’ experience together (5,000 for level 2), or thief to 12. +2 to hit and damage against goblins and orcs. Never misses a secret door. Speaks with elves, orcs, hobgoblins and gnolls.',
    Halfling:
      'Fighter to level 6, thief to 12. +4 to saves against magic. +2 to hit and damage with slings and light bows. A Stealth test all but hides one with no cover at all.',
    'Good-at skills':
      'A character starts with 1d4+1 narrow trades or studies, such as carpentry. Each gives advantage where it applies, but never in a fight.',
    Languages:
      'Every character speaks Common, and one more tongue for each point of INT over 10. The class gives the chance of reading each. One thinking creature in five knows Common.',
    Alignment: 'The lawful trust in order and justice, the chaotic in blind chance. Nearly everyone is neutral.',
    'Gaining a level':
      'Level 1 has one hit die +1, levels 2 to 5 a die each, and later levels five dice +1 for each level past 5. Roll them all anew, and keep the total if it beats the old one. Add 1 to any stat, up to 20, or take time off to learn a new skill.',
  },
  Fighting: {
    Surprise: 'Each side rolls d6, and on 1 or 2 loses the first round.',
    Initiative:
      'As the fight starts, each character tests WIS. Those who pass act before the monsters, in any order they like; the rest act after. A short weapon gives +1.',
    'A turn and its move':
      'One action, and a move to anywhere Nearby before, during or after it. Giving up the action reaches Far-Away.',
    'Attacking and defending':
      'Test STR to hit in melee, DEX to hit at range, and DEX to avoid a blow. Damage goes by the character’s class or the monster’s hit dice, whatever the weapon.',
    'Powerful monsters':
      'Each hit die above the character’s level adds 1 to every roll that concerns that monster: level 3 against 5 hit dice adds 2.',
    'Critical hits': 'A 1 to attack, or a 20 to defend, doubles the damage dice. Armour still soaks.',
    'Monsters’ armour':
      'A monster soaks its hit dice less 1 from every hit, and 10 at most, shield included. As an option, in Adventure’s settings, it is a pool that hits use up.',
    Pain: 'At half hit points or fewer, every test is 2 harder and damage is 1 less.',
    'Death and dying':
      'At 0 hit points a character is out cold, and dies in 5 rounds unless tended: First aid is among the patient’s powers. One who pulls through rolls for a damaged body part. At -3 death is instant.',
    Healing: 'It never passes the maximum. For one who is down it counts up from 0, and puts them back on their feet.',
    'Banishing undead':
      'As an action, a cleric tests WIS for each Nearby undead, adding its hit dice to the roll; a holy symbol gives +2. The banished do nothing but flee for 2d4 Moments.',
  },
  Magic: {
    'Casting spells':
      'Level sets the spells for each day. Unless it says otherwise, a spell reaches Nearby and lasts a Minute for each of the caster’s levels. Some can be cast reversed.',
    'Monsters and saves':
      'Where a monster would save, the caster tests in its place: INT for a magic-user and WIS for a cleric, with the penalty for powerful monsters.',
  },
  Exploring: {
    Stealth: 'Tested like a stat. It is half of DEX, or all of it for a thief.',
    'Searching, listening and climbing':
      'The game leaves the stat to you. Filled in: WIS to listen and to find doors or traps (a dwarf has advantage on traps), STR to climb, DEX for locks and disarming, INT to decipher.',
    Light:
      'A candle has a d4 usage die, a torch d6 and a pint of oil d8, rolled every ten minutes (filled in). A windproof lantern adds 1 to the roll. How far each lights is filled in.',
    'The encounter roll':
      'Roll d4 for every ten real minutes of play. On 1 or 2, a creature or a distraction turns up on the next turn. The timer is in the top bar.',
    'Creature reactions':
      'For a creature with no settled purpose, roll 2d6: up to 5 is hostile, 6 to 8 unsure, 9 or more friendly.',
    Resting: 'Once a day, a rest restores one roll of the class’s hit die.',
  },
  Town: {
    Experience:
      'Monsters earn none. Each silver piece’s worth of loot carried home from a dangerous place is a point, shared among the survivors.',
    Carousing:
      'Each silver piece spent is a point of experience. A village takes d8x100, with a test of CON +2 to escape the consequences; a town d10x100, with a test of CON; a city d20x100, with no escape.',
    Research:
      'With a library, spend d10x100 silver for half as much experience. Each 100 adds 5% to the chance, rolled before the next delve, of one true answer from the referee.',
    Hirelings:
      'A hireling takes half a share of treasure. Mercenaries, labourers and torchbearers are paid by the day, and a labourer will not fight.',
    Funerals:
      'If the body is brought home, each silver piece spent on the funeral buys back a point of the dead one’s experience, shared among the survivors.',
  },
});
