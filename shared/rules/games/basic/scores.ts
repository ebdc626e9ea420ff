import { ABILITY_NAMES } from '../../../base/words';
import { adjustedScore } from '../../../engine/effects/traits';
import { lookUp } from '../../../engine/tables/look-up';
import type { Ability, Character } from '../../../model/campaign/creature';
import type { TraitSource } from '../../../model/content/effect';
import type { Modifier } from '../../api/combat';
import type { House } from '../../api/game';
import { ABILITY_TABLE, SCORE } from './tables/characters';

const ORDINARY = 10;

/** What a score gives, after the `sources` that change it. A character with no score has an ordinary one. */
export type ScoreOf = (
  character: Pick<Character, 'abilities'>,
  ability: Ability,
  column: keyof typeof SCORE,
  sources?: readonly TraitSource[],
) => Modifier;

export function scoresIn(house: House): ScoreOf {
  const table = lookUp(house, ABILITY_TABLE);
  return ({ abilities }, ability, column, sources = []) => ({
    label: ABILITY_NAMES[ability] + table.note,
    value: table.number(adjustedScore(sources, ability, abilities[ability] ?? ORDINARY), SCORE[column]),
  });
}
