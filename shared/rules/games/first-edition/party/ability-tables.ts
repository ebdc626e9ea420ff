import { ruleTable } from '../tables/cells';

export const STRENGTH = ruleTable(
  'strength',
  'Strength',
  `Score | To hit | Damage
  3 | -3 | -1
  4–5 | -2 | -1
  6–7 | -1 | 0
  8–15 | 0 | 0
  16 | 0 | +1
  17 | +1 | +1
  18 | +1 | +2
  18/01–50 | +1 | +3
  18/51–75 | +2 | +3
  18/76–90 | +2 | +4
  18/91–99 | +2 | +5
  18/00 | +3 | +6
  19 | +3 | +7
  20 | +3 | +8
  21 | +4 | +9
  22 | +4 | +10
  23 | +5 | +11
  24 | +6 | +12`,
  { usedBy: 'rolls to hit and damage', note: 'Monks take neither figure. The rows from 19 up are filled in.' },
);

export const DEXTERITY = ruleTable(
  'dexterity',
  'Dexterity',
  `Score | Reaction and missiles | Added to AC
  3 | -3 | +4
  4 | -2 | +3
  5 | -1 | +2
  6 | 0 | +1
  7–14 | 0 | 0
  15 | 0 | -1
  16 | +1 | -2
  17 | +2 | -3
  18 | +3 | -4`,
  { usedBy: 'missiles and armour class', note: 'A monk’s armour class ignores Dexterity.' },
);

export const CONSTITUTION = ruleTable(
  'constitution',
  'Constitution',
  `Score | Hit points a die | Fighter, paladin, ranger
  3 | -2 | -2
  4–6 | -1 | -1
  7–14 | 0 | 0
  15 | +1 | +1
  16 | +2 | +2
  17 | +2 | +3
  18 | +2 | +4
  19 | +2 | +5`,
  { usedBy: 'hit points' },
);

export const INTELLIGENCE = ruleTable(
  'intelligence',
  'Intelligence',
  `Score | More languages | Chance to know a spell | Least spells a level | Most
  3–7 | 0 | – | – | –
  8 | 1 | – | – | –
  9 | 1 | 35% | 4 | 6
  10–11 | 2 | 45% | 5 | 7
  12 | 3 | 45% | 5 | 7
  13 | 3 | 55% | 6 | 9
  14 | 4 | 55% | 6 | 9
  15 | 4 | 65% | 7 | 11
  16 | 5 | 65% | 7 | 11
  17 | 6 | 75% | 8 | 14
  18 | 7 | 85% | 9 | 18
  19 | 8 | 95% | 10 | all`,
  { usedBy: 'languages and spell books', unread: ['Most'] },
);

export const WISDOM = ruleTable(
  'wisdom',
  'Wisdom',
  `Score | Saves of the mind | Spell failure | Bonus spells
  3 | -3 | 20% | –
  4 | -2 | 20% | –
  5–7 | -1 | 20% | –
  8–9 | 0 | 20% | –
  10 | 0 | 15% | –
  11 | 0 | 10% | –
  12 | 0 | 5% | –
  13 | 0 | 0% | 1
  14 | 0 | 0% | 2
  15 | +1 | 0% | 2/1
  16 | +2 | 0% | 2/2
  17 | +3 | 0% | 2/2/1
  18 | +4 | 0% | 2/2/1/1`,
  {
    usedBy: 'saves and bonus spells',
    note: 'Bonus spells go to clerics and druids, at the spell levels that they can already cast.',
  },
);

export const AGEING = ruleTable(
  'ageing',
  'What age does to scores',
  `Stage | STR | DEX | CON | INT | WIS
  Young adult | 0 | 0 | +1 | 0 | -1
  Mature | +1 | 0 | 0 | 0 | +1
  Middle-aged | -1 | 0 | -1 | +1 | +1
  Old | -2 | -2 | -1 | 0 | +1
  Venerable | -1 | -1 | -1 | +1 | +1`,
  { usedBy: 'ageing', note: 'Each stage adds to those before it.' },
);
