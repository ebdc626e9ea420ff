import type { Ability, Character, Foe } from '../../campaign/creature';
import { explainRoll, roll } from '../../dice/roll';
import { d20, explainModifiers, sumOf } from '../core/d20';
import type { Modifier, Ruling, Scene } from '../ruleset';
import { isInPain, scoreOf, wholeHitDice } from './numbers';

export interface Test {
  readonly character: Character;
  readonly ability: Ability;
  /** The monster that it is made against, whose power makes it harder. */
  readonly against: Foe | null;
  readonly ruling: Ruling;
}

/** What is added to the d20. Here high is bad. */
function penalties({ character, against, ruling }: Test): Modifier[] {
  return [
    { label: 'powerful foe', value: against ? Math.max(0, wholeHitDice(against) - character.level) : 0 },
    { label: 'pain', value: isInPain(character) ? 2 : 0 },
    { label: 'bonus', value: -(ruling.bonus ?? 0) },
  ];
}

/** The die must show less than this. */
export function rollUnder(test: Test): number {
  return scoreOf(test.character, test.ability) - sumOf(penalties(test));
}

export function rollTest(scene: Scene, test: Test): { passed: boolean; face: number; why: string } {
  const rolled = roll(d20(test.ruling.edge, 'low'), scene.hand);
  const why = scene.log
    ? `${explainRoll(rolled)}${explainModifiers(penalties(test))}, needed under ${test.ability.toUpperCase()} ${scoreOf(test.character, test.ability)}`
    : '';
  return { passed: rolled.total < rollUnder(test), face: rolled.total, why };
}
