import { COMMON_CONDITIONS } from '../core/conditions';
import type { ConditionRule } from '../ruleset';
import { DYING } from './wounds';

export const conditions: readonly ConditionRule[] = [
  ...COMMON_CONDITIONS,
  DYING,
  { name: 'blessed', summary: 'Advantage on attacks.' },
  { name: 'cursed', summary: 'Disadvantage on attacks.' },
];
