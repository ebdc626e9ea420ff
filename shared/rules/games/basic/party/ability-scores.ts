import { ABILITY_NAMES } from '../../../../base/words';
import { adjustedScore } from '../../../../engine/effects/traits';
import type { Ability, Character } from '../../../../model/campaign/creature';
import type { TraitSource } from '../../../../model/content/effect';
import type { Modifier } from '../../../api/combat';
import type { House } from '../../../api/game';

const ORDINARY = 10;

type ScoreColumn = 'adjust' | 'doors' | 'tongues' | 'initiative' | 'reaction' | 'retainers' | 'loyalty' | 'experience';

/** What a score gives, after the `sources` that change it. A character with no score has an ordinary one. */
export type ScoreOf = (
  character: Pick<Character, 'abilities'>,
  ability: Ability,
  column: ScoreColumn,
  sources?: readonly TraitSource[],
) => Modifier;

export function scoresIn(house: House): ScoreOf {
  const table = house.table('abilities');
  return ({ abilities }, ability, column, sources = []) => ({
    label: ABILITY_NAMES[ability] + table.note,
    value: table.number(adjustedScore(sources, ability, abilities[ability] ?? ORDINARY), column),
  });
}
