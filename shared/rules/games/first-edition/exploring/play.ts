import { articles } from '../../../kit/articles';
import { improvised } from '../../../kit/improvised';

/** What else comes up in play. Where an entry says so, the app leaves the rule to the referee. */
export const PLAY_ARTICLES = articles({
  Combat: {
    Initiative:
      'Every round, each side rolls a d6, and the higher goes first. Its segment is the number that the other side rolled.',
    'Closing to melee': 'Melee reaches 10 ft. Walking up from further off takes the round, and neither side strikes.',
    'Weapon length and speed':
      'As foes meet in a charge, the longer weapon strikes first. On tied initiative, the lower speed does. A blow from the side that lost initiative still beats a spell if its speed and its side’s die differ by less than the casting time.',
    Charging:
      'A run at double speed, ending in a blow at +2. The charger’s Dexterity is no defence, and a longer weapon strikes first. Once a turn at most. You double a mounted lance’s dice.',
    'Setting a spear': 'A braced spear, pole arm or trident strikes first at a charger, for double damage.',
    'Running away':
      'The runner goes at double speed, but each foe in melee has a free blow at +4, past shield and Dexterity.',
    Withdrawing: 'Backing away on guard, at half speed (filled in), draws no free blow and allows no attack.',
    Chases:
      'Runners go at their speed in a fight, held to that of the slowest, and cannot map. Two turns of rest must follow.',
    'Missiles and range':
      '−2 to hit for each step of range after the first, to five steps. A shot into a melee may find anyone in it: pick by lot.',
    Cover:
      'Half cover, as the map gives, is −4 to hit. A quarter is −2, three quarters −7 and nine tenths −10. Smoke or leaves give up to −4.',
    'Attacks from behind':
      '+2 to hit, and neither shield nor Dexterity counts. From the open flank, only the shield is lost.',
    'Fighting blind': 'An attack in the dark, or on a foe who cannot be seen, is at −4.',
    'Helpless foes':
      'The stunned and the prone are attacked at +4. The sleeping, held and paralysed are hit with no roll, and a blade kills a sleeper.',
    Shields: 'A shield serves against 1, 2 or 3 attacks a round, by its size. You keep the count.',
    'Room to fight':
      'A 10 ft passage takes three abreast, or fewer with great weapons. Only spears and pole arms reach from the second rank.',
    'Parrying and waiting':
      'In place of attacking, a character may take their own bonus to hit off a foe’s roll. Anyone may wait until the other side has acted. Lanthorn rolls neither.',
    'Grappling and fists':
      'A punch deals 1d2. A grapple is a roll to hit, which holds the victim and deals 0 or 1; judge escape by the two sides’ strength. At the end of a charge it knocks the victim down instead. Lanthorn does not roll these.',
    Subduing:
      'A fighter may pull blows against people, or a dragon. Half of that damage is only bruising, which mends at a point an hour. You keep the tally.',
    'Burning oil': 'A lit flask needs a roll to hit. It deals 2d6, and then 1d6 a round later (filled in).',
    'Holy water': 'A vial needs a roll to hit, and burns undead and fiends for 1d6+1 (filled in).',
    Poison:
      'A failed save usually kills, though not at once: slow poison or neutralise poison may still be in time. Weak venoms give up to +2 on the save, and the worst −4.',
    'Energy drain':
      'Each drain takes a level, or a monster’s hit die. One who has no level left dies, and may rise undead.',
    Reactions:
      'When it is not plain what strangers will do, roll d100 on the table of reactions. The higher the roll, the warmer they are.',
  },
  Exploring: {
    'The dungeon turn':
      'Check for wanderers if it is time, hear what the party does, play out any meeting, and mark off ten minutes. T does the first and last of these.',
    'Wandering monsters':
      'On every third turn, 1 chance in 6. Noise and dawdling may earn more checks, and stealth fewer.',
    Movement:
      'A party that maps and takes care covers its rate in feet each turn, and five times that on known ground. In a fight it covers its rate each round. Armour and load lower the rate.',
    Listening:
      'A round’s silence, with helmets off, gives 10%, rolled in secret. Thieves and some races do better. After three tries the listener needs a turn’s rest.',
    Doors:
      'A stuck door gives on a d6, by Strength: 2 in 6 for most. Each try is a round, and a failure ends any hope of surprise. Axes need a turn, and draw wanderers.',
    Searching:
      'A turn covers 10 ft by 10 of wall or floor. A secret door turns up on 1 in 6, or 2 in 6 for those of elven blood. Roll in secret.',
    Traps:
      'Looking over one lock, chest or flagstone takes 1d4 rounds, and so does disarming it. A trap that is blundered into goes off half the time.',
    Falling: '1d6 damage for each 10 ft (filled in). Type “fall 20” at the selected creatures.',
    Climbing: 'Thieves, assassins and monks roll their chance on a wall. Others need a rope or good handholds.',
    'Swimming and drowning':
      'The game leaves this to you. Filled in: the unarmoured swim at half speed, and metal armour sinks. Under water, a Constitution check each round staves off drowning.',
    Disease:
      'Plague, or filth in a wound, calls for a save against poison. A plague shows after 2d8 days and lasts 2d8 more, taking 1d6 off scores and rolls. An 8 on either die of its length is fatal. Lanthorn does not roll this.',
    'Damaged gear':
      'Belongings are at risk only when their bearer fails a save. Each then saves by what it is made of, and magic ones have +2 or better. Lanthorn does not roll this.',
    'Overland travel':
      'Each day: tell the weather, take the party’s course, check whether it strays, and check for meetings on the road and in camp, at about 1 in 12. A second night with no sleep brings −2 to rolls, and a third −5.',
    'Getting lost':
      'No risk with a road, river, guide or good map. Otherwise 10% to 25% a day, in secret, and the party veers somewhat to one side.',
  },
  'Between adventures': {
    Hirelings:
      'Porters, soldiers and craftsmen work for wages. A henchman has a class, takes a share, and starts at level 1. Charisma limits how many will follow.',
    Loyalty:
      'It starts at 50%, and moves with the master’s Charisma, pay, treatment and years of service. Test it on d100 in danger or temptation.',
  },
  'Other things that players try': {
    'Picking locks':
      'A thief, assassin or monk rolls d100 against the chance to open locks, once a level for each lock. Others must force the door.',
    'Hiding and sneaking':
      'A thief, assassin or monk rolls d100 to hide in shadows or to move silently. Roll it in secret. For anyone else, roll surprise.',
    'Binding wounds':
      'A friend’s bandage stops a dying character from losing a hit point each round. It restores none.',
    Potions: 'A taste gives a hint of what one is. A bottle holds one dose, which lasts as long as its entry says.',
    'Identifying magic': 'By trying the thing out, by the spell identify, or by paying the sage in Town.',
    ...improvised((ability) => `a ${ability} check`),
  },
});
