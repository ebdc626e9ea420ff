import { writtenTable } from '../../../../engine/tables/written-table';
import type { RuleTable } from '../../../api/table';
import { GEMS, JEWELLERY, MAGIC_KINDS } from '../items/treasure';
import { CHECKS } from './checks';
import { ASSASSINATION, ATTACK_RATES, BACKSTAB, MONK, SPECIALIST_RATES, TURNING } from './classes';
import { ARMOR_TABLE, MELEE_WEAPONS, MISSILE_WEAPONS } from './gear';
import { MATRICES } from './matrices';
import { MONSTER_EXPERIENCE, MORALE } from './monsters';
import { SAVES } from './saves';

export const PACK_ID = 'first-edition';

const WANDERERS = {
  'A ghoul, licking the wall': 'ghoul',
  '1d2 huge spiders, dropping from above': 'huge-spider',
  '1d3 zombies carrying an empty litter': 'zombie',
  '1d4 stirges, asleep until a light comes': 'stirge',
  '1d6 skeletons in step': 'skeleton',
  '2d4 giant rats': 'giant-rat',
  '2d4 kobolds setting a snare': 'kobold',
  '1d6 goblins sharing out boots': 'goblin',
  '1d4 orcs, lost and cross': 'orc',
  '1d3 fire beetles': 'fire-beetle',
  '1d3 hobgoblins collecting a toll': 'hobgoblin',
};

const REACTIONS = [
  [5, 'Attacks at once'],
  [25, 'Hostile'],
  [45, 'Unsure, and leaning to dislike'],
  [55, 'Indifferent'],
  [75, 'Unsure, and leaning to liking'],
  [95, 'Friendly'],
  [100, 'Eager to help'],
] as const;

export const FIGHT_TABLES: readonly RuleTable[] = [
  ...Object.values(MATRICES).map(({ table }) => table),
  ...Object.values(SAVES),
  TURNING,
  MORALE,
  CHECKS,
  ATTACK_RATES,
  SPECIALIST_RATES,
  BACKSTAB,
  ASSASSINATION,
  MONK,
  MONSTER_EXPERIENCE,
  MELEE_WEAPONS,
  MISSILE_WEAPONS,
  ARMOR_TABLE,
  GEMS,
  JEWELLERY,
  MAGIC_KINDS,
  {
    id: 'reactions',
    title: 'Reactions',
    dice: 'd%',
    rows: REACTIONS.map(([upTo, text], at) => ({ range: [(REACTIONS[at - 1]?.[0] ?? 0) + 1, upTo], cells: [text] })),
    filledIn: true,
  },
  writtenTable(
    'wandering',
    'Wandering monsters',
    Object.keys(WANDERERS).map((text, at) => `${at + 2} ${text}`),
    Object.values(WANDERERS),
    PACK_ID,
  ),
];
