import type { Ability, Character, Foe } from '../../campaign/creature';
import { explainRoll, roll } from '../../dice/roll';
import type { TraitModifier } from '../../effects/schema';
import { adjustedScore, edgeOn, modifiersOn } from '../../effects/traits';
import { d20, explainModifiers, sumOf } from '../core/d20';
import type { Modifier, Ruling, Scene } from '../ruleset';
import { isInPain, scoreOf, wholeHitDice } from './numbers';
import { traitsOf } from './traits';

export interface Test {
  readonly character: Character;
  readonly ability: Ability;
  /** The monster that it is made against, whose power makes it harder. */
  readonly against: Foe | null;
  readonly ruling: Ruling;
  /** The kind of roll, and what its modifiers are matched on. Those on checks bear on every test. */
  readonly on?: TraitModifier['on'];
  readonly tags?: readonly string[];
  readonly bonuses?: readonly Modifier[];
}

/** `penalties` are added to the d20, where high is bad. */
export function termsOf(test: Test): { score: number; penalties: Modifier[]; edge: Ruling['edge']; under: number } {
  const { character, ability, against, ruling, on = 'check', bonuses = [] } = test;
  const sources = traitsOf(character);
  const tags = [ability, ...(test.tags ?? [])];
  const kinds = [...new Set([on, 'check'] as const)];
  const helps = [
    ...kinds.flatMap((kind) => modifiersOn(sources, kind, tags)),
    ...bonuses,
    { label: 'ruling', value: ruling.bonus ?? 0 },
  ];
  const penalties = [
    { label: 'powerful foe', value: against ? Math.max(0, wholeHitDice(against) - character.level) : 0 },
    { label: 'pain', value: isInPain(character) ? 2 : 0 },
    ...helps.map(({ label, value }) => ({ label, value: -value })),
  ];
  const score = adjustedScore(sources, ability, scoreOf(character, ability));
  return { score, penalties, edge: edgeOn(sources, kinds, tags, ruling.edge), under: score - sumOf(penalties) };
}

export function rollTest(scene: Scene, test: Test): { passed: boolean; face: number; why: string } {
  const { score, penalties, edge, under } = termsOf(test);
  const rolled = roll(d20(edge, 'low'), scene.hand);
  const why = scene.log
    ? `${explainRoll(rolled)}${explainModifiers(penalties)}, needed under ${test.ability.toUpperCase()} ${score}`
    : '';
  return { passed: rolled.total < under, face: rolled.total, why };
}

/** Between monsters no player can roll, so the referee does: under 10, and one more for each hit die of difference. */
export function rollForMonster({ dice }: Scene, edge: number): { passed: boolean; face: number; why: string } {
  const face = dice.roll(20);
  return { passed: face < 10 + edge, face, why: `d20 ${face}, needed under ${10 + edge} (filled in)` };
}
