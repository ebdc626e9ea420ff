import { ruleTable } from '../tables/cells';

export const THIEF_SKILLS = ruleTable(
  'thief-skills',
  'Thief skills',
  `Level | Pockets | Locks | Traps | Silent | Hide | Hear | Climb | Read
  1 | 30 | 25 | 20 | 15 | 10 | 10 | 85 | –
  2 | 35 | 29 | 25 | 21 | 15 | 10 | 86 | –
  3 | 40 | 33 | 30 | 27 | 20 | 15 | 87 | –
  4 | 45 | 37 | 35 | 33 | 25 | 15 | 88 | 20
  5 | 50 | 42 | 40 | 40 | 31 | 20 | 90 | 25
  6 | 55 | 47 | 45 | 47 | 37 | 20 | 92 | 30
  7 | 60 | 52 | 50 | 55 | 43 | 25 | 94 | 35
  8 | 65 | 57 | 55 | 62 | 49 | 25 | 96 | 40
  9 | 70 | 62 | 60 | 70 | 56 | 30 | 98 | 45
  10 | 80 | 67 | 65 | 78 | 63 | 30 | 99 | 50
  11 | 90 | 72 | 70 | 86 | 70 | 35 | 99 | 55
  12 | 100 | 77 | 75 | 94 | 77 | 35 | 99 | 60
  13 | 105 | 82 | 80 | 99 | 85 | 40 | 99 | 65
  14 | 110 | 87 | 85 | 99 | 93 | 40 | 99 | 70
  15 | 115 | 92 | 90 | 99 | 99 | 50 | 99 | 75
  16 | 125 | 97 | 95 | 99 | 99 | 50 | 99 | 80
  17 | 125 | 99 | 99 | 99 | 99 | 55 | 99 | 80`,
  {
    usedBy: 'thief skills',
    note: 'In percent. An assassin counts as a thief of two levels less, and a monk as one of the same level, without pockets or reading (both filled in).',
  },
);

export const SKILLS_BY_DEXTERITY = ruleTable(
  'thief-skills-by-dexterity',
  'Thief skills: Dexterity',
  `Dexterity | Pockets | Locks | Traps | Silent | Hide
  9 | -15 | -10 | -10 | -20 | -10
  10 | -10 | -5 | -10 | -15 | -5
  11 | -5 | 0 | -5 | -10 | 0
  12 | 0 | 0 | 0 | -5 | 0
  13–15 | 0 | 0 | 0 | 0 | 0
  16 | 0 | +5 | 0 | 0 | 0
  17 | +5 | +10 | 0 | +5 | +5
  18 | +10 | +15 | +5 | +10 | +10`,
  { usedBy: 'thief skills' },
);

export const SKILLS_BY_ARMOR = ruleTable(
  'thief-skills-by-armour',
  'Thief skills: armour',
  `Armour | Pockets | Locks | Traps | Silent | Hide | Hear | Climb | Read
  None | +5 | 0 | 0 | +10 | +5 | 0 | +10 | 0
  Leather | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0
  Elfin chain | -20 | -5 | -5 | -10 | -10 | -5 | -20 | 0
  Padded, studded leather | -30 | -10 | -10 | -20 | -20 | -10 | -30 | 0
  Ring, chain | -40 | -15 | -15 | -40 | -30 | -20 | -40 | 0
  Scale, banded, splint | -50 | -20 | -20 | -60 | -50 | -30 | -90 | 0
  Plate mail | -75 | -40 | -40 | -80 | -75 | -50 | -99 | 0
  Field or full plate | -100 | -80 | -80 | -100 | -110 | -70 | -100 | 0`,
  { usedBy: 'thief skills', note: 'Used only with a house rule on thieves’ armour.' },
);

export const FEATS_OF_STRENGTH = ruleTable(
  'feats-of-strength',
  'Feats of Strength',
  `Score | Open doors on d6 | Bend bars | Pounds more
  3 | 1 | 0% | -35
  4–5 | 1 | 0% | -25
  6–7 | 1 | 0% | -15
  8–9 | 2 | 1% | 0
  10–11 | 2 | 2% | 0
  12–13 | 2 | 4% | +10
  14–15 | 2 | 7% | +20
  16 | 3 | 10% | +35
  17 | 3 | 13% | +50
  18 | 3 | 16% | +75
  18/01–50 | 3 | 20% | +100
  18/51–75 | 4 | 25% | +125
  18/76–90 | 4 | 30% | +150
  18/91–99 | 4 | 35% | +200
  18/00 | 5 | 40% | +300
  19 | 5 | 50% | +450`,
  { usedBy: 'forcing doors and bars, and loads', filledIn: true },
);
