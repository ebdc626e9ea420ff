import { ruleTable } from './cells';

export const MONSTER_EXPERIENCE = ruleTable(
  'monster-experience',
  'Experience for monsters',
  `Hit dice | Base | Each hit point | Special | Exceptional
  Under 1−1 | 5 | 1 | 2 | 25
  1−1 to 1 | 10 | 1 | 4 | 35
  1+1 to 2 | 20 | 2 | 8 | 45
  2+1 to 3 | 35 | 3 | 15 | 55
  3+1 to 4 | 60 | 4 | 25 | 65
  4+1 to 5 | 90 | 5 | 40 | 75
  5+1 to 6 | 150 | 6 | 75 | 125
  6+1 to 7 | 225 | 8 | 125 | 175
  7+1 to 8 | 375 | 10 | 175 | 275
  8+1 to 9 | 600 | 12 | 300 | 400
  9+1 to 10+ | 900 | 14 | 450 | 600
  11 to 12+ | 1,300 | 16 | 700 | 850
  13 to 14+ | 1,800 | 18 | 950 | 1,200
  15 to 16+ | 2,400 | 20 | 1,250 | 1,600
  17 to 18+ | 3,000 | 25 | 1,550 | 2,000
  19 to 20+ | 4,000 | 30 | 2,100 | 2,500
  21 and up | 5,000 | 35 | 2,600 | 3,000`,
  {
    note: 'For a monster that states no award. Each asterisk on its hit dice is a special ability.',
    usedBy: 'experience for monsters',
    unread: ['Exceptional'],
  },
);

export const MORALE = ruleTable(
  'morale',
  'Morale',
  `On the d100 | Add
  A quarter lost | +5
  Half lost | +15
  Leader helpless | +10
  Leader dead or fled | +30`,
  {
    note: 'It holds at or under 50%, +5 for each hit die after the first and +1 for each plus. Failed by 1–15 it withdraws, by 16–30 retreats, by 31–50 routs, and by more surrenders.',
    usedBy: 'morale',
  },
);
