import type { HouseRule } from '../../api/game';

export const ARMOR_POOL: HouseRule = {
  id: 'armor-pool',
  label: 'Armour as a pool',
  source: 'The Rat Hack',
  effect: 'A monster’s armour is a pool of points, which hits use up.',
};
