import { ABILITY_NAMES } from '../../../../base/words';
import { adjustedScore } from '../../../../engine/effects/traits';
import type { Ability, Character } from '../../../../model/campaign/creature';
import type { TraitSource } from '../../../../model/content/effect';
import type { Modifier } from '../../../api/combat';
import type { House } from '../../../api/game';

const AVERAGE_SCORE = 10;

type ScoreColumn = 'adjust' | 'doors' | 'tongues' | 'initiative' | 'reaction' | 'retainers' | 'loyalty' | 'experience';

/** Looks up a score in the table of abilities, after any `sources` that change it. A missing score counts as 10. */
export type AbilityModifiers = (
  character: Pick<Character, 'abilities'>,
  ability: Ability,
  column: ScoreColumn,
  sources?: readonly TraitSource[],
) => Modifier;

export function createAbilityModifiers(house: House): AbilityModifiers {
  const table = house.table('abilities');
  return ({ abilities }, ability, column, sources = []) => ({
    label: ABILITY_NAMES[ability] + table.note,
    value: table.number(adjustedScore(sources, ability, abilities[ability] ?? AVERAGE_SCORE), column),
  });
}
