import { articles } from '../../../kit/articles';
import { improvised } from '../../../kit/improvised';

/** What else comes up in play. Where an entry says so, the app leaves the rule to the referee. */
export const PLAY_ARTICLES = articles({
  Fights: {
    'Running away':
      'Declared before initiative. The runner gets a whole move out of melee and no attack. Blows at its back that round have +2, and its shield is no help.',
    Withdrawing: 'Declared before initiative. With room behind, one may back off at half speed, with no attack.',
    Chases:
      'Faster runners get clear. Otherwise both sides run a turn’s distance each round, with no mapping. Most monsters give up once they lose sight. Dropped food stops beasts, and treasure the greedy, on 3 in 6. Thirty rounds of it bring −2 to hit, damage and armour until three turns’ rest. Lanthorn does not roll these.',
    Charging:
      'Running in to strike brings no bonus, but a mounted lance deals double after 60 ft, which Lanthorn leaves to you.',
    'Setting a spear': 'A braced spear or pole arm strikes first at a charger, for double damage.',
    'Missiles and range':
      'A shot has +1 at short range and −1 at long, and needs a target over 5 ft away. Dexterity adjusts the roll, but not the damage.',
    Cover: 'Part cover is −2 on the shot, or from −1 to −4 as you rule. Nothing hits what is wholly hidden.',
    'Attacks from behind': 'The target’s shield does not count.',
    'Fighting blind': 'An attack in the dark, or on someone unseen, is at −4 (filled in). Infravision reaches 60 ft.',
    'Helpless foes':
      'A blow at someone asleep, paralysed or held needs no roll to hit. A blade kills a sleeper outright, and takes the round.',
    'Room to fight': 'Melee reaches 5 ft. Two can fight abreast in a 10 ft passage, or three at a squeeze.',
    'Slow weapons':
      'Whoever wields a two-handed melee weapon or a crossbow goes at the end of the round, whatever the initiative. You see to this.',
    'Casting spells':
      'Declared before initiative, and the caster neither moves nor does anything else. It takes a voice, free hands and a target in sight. A wound before the caster’s turn wastes the spell.',
    'Burning oil':
      'A lit flask is thrown like a missile, up to 50 ft. A hit deals 1d8, and 1d8 more next round, which Lanthorn leaves to you. A burning pool may turn back a pursuit.',
    'Holy water': 'A vial is thrown like a missile, up to 50 ft, and burns the undead for 1d8.',
    'Grappling and fists':
      'A punch is an ordinary attack for 1d2, with Strength. The game has no rule for wrestling. Filled in: a hit takes hold, and a Strength check breaks it.',
    Subduing:
      'Blunt blows, or the flat of a blade, can be tallied apart from real wounds. A thinking foe gives in when they would have killed it. You keep the tally.',
    Poison: 'A failed save against poison is usually death. A save that succeeds means no harm from the venom.',
    'Unsteady footing':
      'From a heaving deck or a flying mount, shots are at −4 and nobody can cast, though items work. Under water, missiles are useless and blows are weaker.',
  },
  Exploring: {
    'The dungeon turn':
      'Check for wanderers, hear what the party does, tell what comes of it, and mark off ten minutes of light and spells. T does the first and last of these.',
    Listening:
      'Roll in secret, once for each listener at a door: 1 in 6, or 2 in 6 for dwarves, elves and halflings. Thieves have their own chance. The undead make no sound.',
    Doors:
      'Forcing one takes 2 in 6, adjusted by Strength, and a failure warns whatever is behind it. A lock wants a thief or a spell. Unless spiked, doors tend to close again, and they open freely for monsters.',
    Searching:
      'One character covers 10 ft by 10 in a turn, and gets one try there. Roll in secret: 1 in 6, or 2 in 6 for an elf after doors or a dwarf after traps.',
    Traps:
      'Each time that someone does what would set one off, it springs on 2 in 6, and needs no roll to hit. Anyone can find a room’s trap. A small one, as on a lock, takes a thief.',
    Falling: '1d6 damage for each 10 ft. Type “fall 20” at the selected creatures.',
    Climbing: 'A hard or hurried climb is a Dexterity check. A sheer face needs gear, or a thief’s skill.',
    'Swimming and drowning':
      'Everyone swims, at half speed. You name the chance of drowning: in rough water, about 10% when lightly laden, and up to 99% in heavy armour.',
    Hunger:
      'After a day with no food or water, impose what seems fair: worse attacks, a slower pace or lost hit points.',
    'Ruined gear':
      'Death by breath or a blasting spell destroys what the victim carried. A magic item may have its owner’s save, adding its own bonus.',
  },
  Wilderness: {
    'Overland travel':
      'A day’s miles are a fifth of the feet a turn: 24 for 120 ft. Forest, hills and desert take off a third, and swamp, jungle and mountains half. A good road adds half, as does a forced march, which costs the next day. Rest one day in seven, or fight at −1. Out of doors, read feet of range and movement as yards.',
    'Getting lost':
      'Roll each morning, unless there is a guide, road or river: 1 in 6 on open land, 2 in 6 in woods, hills, mountains and barrens, and 3 in 6 in swamp, jungle and desert.',
    'Encounters in the wild':
      'Check daily: 1 in 6 on open or settled land, 2 in 6 in forest, hills, desert and barrens, and 3 in 6 in swamp, jungle and mountains.',
    'Escaping in the wild':
      'A side that has surprise slips off freely. Otherwise roll its chance to escape, shifted by 25 if either side is twice as fast.',
    'Living off the land':
      'Foraging on the march feeds 1d6 people on 1 in 6. A whole day’s hunting meets game on 1 in 6.',
    'Travel by water':
      'A day’s miles are a fifth of the vessel’s rate. Roll 2d6 for wind: 2 is a dead calm, and 12 a gale. A ship strays on 2 in 6, and always on the open sea with no navigator. Something is met on 2 in 6 a day.',
    Flying:
      'A flier makes twice the miles of a walker of that speed, over any ground. It takes 3 hit dice to bear a halfling, 6 a human and 12 a horse.',
  },
  Characters: {
    'Making a character':
      'Roll 3d6 for each score, choose a class and an alignment, roll hit points, and buy gear with 3d6x10 gold.',
    'Hiring retainers':
      'Offer terms, such as a gold piece a day and half a share, and roll 2d6 with Charisma. 9 or more accepts, and 12 adds 1 to loyalty. 6 to 8 rolls again, and less refuses. Nobody serves a master of lower level.',
    Loyalty:
      'In great peril, and after each adventure, a retainer rolls 2d6. Over the loyalty score, it runs or leaves for good.',
  },
  'Other things that players try': {
    'Picking locks':
      'Only a thief can, with thieves’ tools: roll d100 against the chance to open locks. After a failure, that lock must wait until the thief has gained a level.',
    'Hiding and sneaking':
      'Roll a thief’s chance in secret, since the thief always thinks it has worked. One who hides must keep still. A halfling vanishes in woods on 90%, and underground on 2 in 6. For anyone else, roll surprise.',
    'Binding wounds':
      'Bandages restore no hit points, and nobody lingers at 0. Wounds mend by magic, or by 1d3 for a whole day of rest.',
    Parrying: 'The game has no parry. To keep out of harm’s way, withdraw at half speed.',
    'Two weapons': 'A character attacks once a round, whatever is in the other hand.',
    'Identifying magic':
      'Mostly by trying the thing out: a sip, a swing, a day’s wear. A wizard of high level may tell, for a fee and after weeks. In Town, the sage does it.',
    ...improvised((ability) => `a ${ability} check`),
  },
});
