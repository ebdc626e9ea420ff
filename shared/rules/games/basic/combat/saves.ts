import type { TraitsOf } from '../../../api/ruleset';
import { createAbilityCheck } from '../../../kit/ability-check';
import { fiveSaves, type FiveSaves, type SaveRule } from '../../../kit/five-saves';
import type { BasicNumbers } from '../numbers';

const KINDS: SaveRule['kinds'] = [
  { id: 'death', label: 'death or poison', short: 'Death', tags: ['poison', 'death', 'disease'] },
  { id: 'wands', label: 'wands', short: 'Wands', tags: ['wand'] },
  {
    id: 'paralysis',
    label: 'paralysis or petrifying',
    short: 'Paral.',
    tags: ['paralysis', 'petrification', 'petrify', 'stone', 'dodge', 'fall'],
  },
  { id: 'breath', label: 'breath', short: 'Breath', tags: ['breath'] },
  { id: 'spells', label: 'spells', short: 'Spells', tags: ['spell', 'magic'] },
];

/** Where several saves fit, the first of these is used. A wand of paralysation is therefore saved against as a wand. */
const PRECEDENCE = ['wands', 'breath', 'death', 'paralysis', 'spells'];

export function createSaves(traitsOf: TraitsOf, { saveOf, saveNote }: BasicNumbers): FiveSaves {
  return fiveSaves(
    traitsOf,
    { kinds: KINDS, precedence: PRECEDENCE, targetOf: saveOf, noteOf: saveNote },
    createAbilityCheck(traitsOf, true),
  );
}
