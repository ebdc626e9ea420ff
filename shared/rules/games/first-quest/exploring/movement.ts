import type { Character } from '../../../../model/campaign/creature';
import type { MovementRules } from '../../../api/ruleset';
import { classicMovement } from '../../../kit/movement';
import { feetInWeb } from '../magic/webs';
import type { FirstQuestParts } from '../parts';

type Gait = 'on-foot' | 'swimming' | 'swimming-in-leather' | 'riding';

export function paceOf({ house, index }: FirstQuestParts, character: Character, gait: Gait): number {
  const own = gait === 'on-foot' ? index.raceOf(character)?.movement : undefined;
  return own ?? house.table('movement').number(gait, index.feature(character, 'short-legs') ? 'dwarf' : 'most');
}

export function createMovement(parts: FirstQuestParts): MovementRules {
  const onFoot = classicMovement(
    parts.traitsOf,
    (character) => paceOf(parts, character, 'on-foot'),
    (feet) => `${Math.round(feet)} ft`,
  );
  return { ...onFoot, feetPerRound: (creature) => feetInWeb(parts, creature) ?? onFoot.feetPerRound(creature) };
}
