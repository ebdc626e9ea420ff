import { articles } from '../../../kit/articles';

export const reference = articles({
  Basics: {
    'The referee’s ruling':
      'Where no rule fits, name a percent chance and roll d100 in secret: that number or less works. You may also let a thing simply succeed or fail, shift the odds of any rule, or overrule a die, so long as you are fair.',
    'Ability checks':
      'Pick the ability that suits the deed. A d20 of the score or less passes. A hard task lowers the score: Strength 17 at -4 passes on 13.',
    'Ability scores':
      'Strength lifts and shoves. Dexterity is grace and aim. Constitution is health. Intelligence is wit and learning. Wisdom is good sense. Charisma wins people over.',
    'Saving throws':
      'Each creature has one number, and saves on a d20 of that or more. The spell or power says what a save is worth: usually no effect, or half damage. Some allow none.',
    'Percentile dice': 'One die gives tens and one gives units. 20 and 4 make 24; 00 and 0 make 100.',
    'Time and rounds':
      'A round lasts a minute, and holds one action: an attack, a spell, a climb. Ten rounds make a turn (filled in).',
  },
  Characters: {
    Fighter: 'The best with weapons and the quickest to improve in THAC0. Any armour. Hit die d10 (filled in).',
    Wizard:
      'Frail and unarmoured. Picks the day’s spells beforehand, and gains more with each level. Hit die d4 (filled in).',
    Cleric:
      'Second only to the fighter in a brawl. Heals and wards with spells, and turns undead. Hit die d8 (filled in).',
    Thief: 'Deals with locks and traps, sneaks, climbs and backstabs. Never lawful good. Hit die d6 (filled in).',
    Dwarf: 'A fighter who resists magic, and moves 60 ft a round. Sees 60 ft in the dark (filled in).',
    Elf: 'Fighter and wizard at once. Finds secret doors on 2 in 6, and cannot be raised from the dead. Sees 60 ft in the dark (filled in).',
    Alignment:
      'Lawful, neutral or chaotic, joined to good, neutral or evil. Heroes are never evil.\nLawful good: keeps the law and cares for all. Neutral good: kindness before law. Chaotic good: kind, and takes no orders.\nLawful neutral: the rule, whatever comes of it. Neutral: balance, or an animal’s indifference. Chaotic neutral: whim.\nLawful evil: turns law to its own ends. Neutral evil: itself first. Chaotic evil: selfish whim, whoever suffers.',
    'Experience and levels':
      'Defeated monsters earn experience, whether slain or not; you judge a partial defeat. Add it up back in town, and give every character the whole sum. Friendly creatures are worth none. Levels run from 1 to 3, each bringing hit points and better fighting, spells or skills.',
  },
  Fighting: {
    Surprise:
      'An ambush surprises on a d10 of 3 or less, and the surprised side loses the first round. Stealthy monsters raise the number (duergar to 5), and wary ones lower it against themselves.',
    'Order of a round':
      'Settle the monsters’ plans in secret. The players declare. Roll initiative. The winning side acts, then the other. A character does what was declared, or nothing.',
    Initiative: 'Every round, each side rolls d10. Low goes first, and a tie is rolled again. A bonus is subtracted.',
    'Attack rolls':
      'A d20 hits when it reaches the attacker’s THAC0 less the target’s armour class: THAC0 19 needs 12 against AC 7. No face hits or misses by itself. Each attack has its own roll, and then the weapon’s damage.',
    'Armour class': 'Lower is better. Unarmoured is 10, and a shield improves any armour by 1.',
    'Death and unconsciousness':
      'A monster dies at 0 hit points. A character is unconscious from 0 and dead at -10. One who is healed back above 0 sleeps on until the next morning.',
    'Turning undead':
      'As an action, a cleric rolls one d20 and compares it with the table for each kind present. Those turned keep away for an hour at least. Each group can be tried once an hour.',
    Backstab:
      'A thief with a dagger or short sword, behind a surprised foe of roughly human shape, attacks at +4 for double damage. Hiding or sneaking up earns the surprise.',
    'Burning oil':
      'A bottle makes a pool 10 ft across, which burns for 1d6 rounds and deals 1d3 to those in it. Dousing a creature takes an attack roll, perhaps at a penalty; once lit it takes 2d6, then 1d6 the round after.',
  },
  Magic: {
    'Casting spells':
      'Casting is the round’s action, with half a move at most. It needs no attack roll and ignores armour, though the target may get a save. The caster must see where the spell lands. Third-level spells are for villains.',
    'Range, duration and area':
      'Range is to the spell’s centre. Touching an unwilling target takes a hit. “A level” means the caster’s. Rolled durations are kept from the players. An area given in 10 ft squares is 10 ft high.',
    'Reversed spells': 'Knowing one form is knowing both, but the caster picks which to prepare before setting out.',
    'Magic resistance':
      'A percent chance that a spell does nothing to the creature. If it fails, any save still applies.',
  },
  Exploring: {
    Movement:
      'A character covers 120 ft a round, and a dwarf 60. Half of that leaves time to act. A printed rate of 12 means 120 ft, and a map square is 10 ft. You may slow the laden or the hurt.',
    'Secret doors':
      'Only a search finds one. Roll d6 in secret for each searcher: 1 finds it, or 1 to 2 for an elf. A 20 ft stretch takes 10 rounds, and each character gets one try at it. Roll even where there is nothing.',
    'Finding and removing traps':
      'Roll the thief’s chance in secret to find a trap, and openly to remove it. A failed removal does not set it off. Each may be tried once on a place or thing, and again only after gaining a level.',
    'Using thieves’ skills':
      'Roll d100 for the chance or less. Keep picking pockets, finding traps, moving silently and hiding secret. Silent movement is 40 ft a round. Hiding ends on moving or attacking. Any lock can be picked.',
    'Listening and sneaking':
      'The game has no rule for either, beyond the thief’s. Filled in: anyone hears a faint noise on 15%, and one who is no thief goes unheard on 10%. Both can be changed under Adventure, Settings.',
    Climbing:
      'Only thieves climb without a rope. With one, a thief always succeeds and others have 80%; who fails stays on the ground. A climber makes 20 ft a round.',
    Swimming:
      'Half the walking rate, or a third in leather. Metal armour sinks its wearer, and you judge the risk of drowning.',
    Riding: 'A horse carries its rider 180 ft a round.',
    Falling: '1d6 damage for each 10 ft.',
    Poison: 'A save avoids it. Otherwise it deals 15 damage after 1d20+10 rounds.',
    Light:
      'Filled in: a torch lights 15 ft for 30 minutes, a lantern 30 ft for 6 hours on a bottle of oil, and a candle 5 ft for an hour.',
    'Wandering checks': 'Filled in: each hour, something comes on 1 in 10. In dangerous places, check every turn.',
    Telescope: 'Brings things ten times closer.',
  },
  Monsters: {
    'Hit dice': 'A monster’s level. Roll that many d8 for hit points, and add any bonus once: 3+3 gives 6 to 27.',
    'Playing monsters':
      'Beasts want food and safety. Thinking creatures want something too, so decide what. There is no morale score: nearly all flee or yield before they will die, and those whose entry says when do so as the round ends.',
    'Rolling treasure':
      'A monster’s letter picks a row. Roll d100 against each column’s chance, and roll the amount of whatever is there. Types O, R and V need no chance roll. A hoard may turn out empty.',
  },
  Town: {
    'Starting money':
      'Prices are in gold, and characters start with none. Torches, candles, food and water are free, within reason.',
    'Returning to town':
      'The party may leave a dungeon and come back. In town all wounds heal and spells return. Hurt monsters recover meanwhile; slain ones stay slain.',
    'The store': 'Sells at the listed price, buys back at half, changes coins and takes gems at their rolled worth.',
    'The temple':
      'Heals wounds, poison, disease, curses and lost limbs, and raises the dead, for gold or any magic item.',
    'Raising the dead':
      'It costs 1,000 gold and a point of Constitution, and ends at 0. Each raising that leaves Constitution at 6 or less also costs a hit point for good. Elves cannot be raised.',
    'The wizard’s tower':
      'Identifies a magic item for 1,000 gold, or for another magic item. Nobody in town buys or sells magic.',
    'Making an adventure':
      'It takes a goal, a map and a key. A room needs no more than a name, its monsters and its treasure. Read out what can be seen, keep the rest back, and ask what the party does.',
  },
});
