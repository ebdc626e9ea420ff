import { explainRoll, roll, totalOf } from '../../../../dice/roll';
import { d20, explainModifiers, sumOf } from '../../../../engine/combat/d20';
import { adjustedScore, edgeOn, modifiersOn } from '../../../../engine/effects/traits';
import type { Ability, Character, Creature, Foe } from '../../../../model/campaign/creature';
import type { TraitModifier } from '../../../../model/content/effect';
import type { Modifier, Ruling } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import type { GameParts } from '../../../api/game';
import { isInPain, scoreOf, wholeHitDice } from '../numbers';

export interface AbilityTest {
  readonly character: Character;
  readonly ability: Ability;
  /** The monster that it is made against, whose power makes it harder. */
  readonly against: Foe | null;
  readonly ruling: Ruling;
  /** The kind of roll. Modifiers on checks apply to every test as well. */
  readonly on?: TraitModifier['on'];
  readonly tags?: readonly string[];
  readonly bonuses?: readonly Modifier[];
}

/** The numbers of a test, without pain, which changes with hit points. */
export interface TestTerms {
  readonly ability: Ability;
  readonly score: number;
  /** Added to the d20, where high is bad. */
  readonly penalties: readonly Modifier[];
  readonly edge: Ruling['edge'];
  readonly under: number;
}

const PAIN = 2;

export function termsOf(parts: GameParts, test: AbilityTest): TestTerms {
  const { character, ability, against, ruling, on = 'check', bonuses = [] } = test;
  const sources = parts.traitsOf(character);
  const tags = [ability, ...(test.tags ?? [])];
  const kinds = [...new Set([on, 'check'] as const)];
  const modifiers = [
    ...kinds.flatMap((kind) => modifiersOn(sources, kind, tags)),
    ...bonuses,
    { label: 'ruling', value: ruling.bonus ?? 0 },
  ];
  const penalties = [
    { label: 'powerful foe', value: against ? Math.max(0, wholeHitDice(against) - character.level) : 0 },
    ...modifiers.map(({ label, value }) => ({ label, value: -value })),
  ];
  const score = adjustedScore(sources, ability, scoreOf(character, ability));
  return {
    ability,
    score,
    penalties,
    edge: edgeOn(sources, kinds, tags, ruling.edge),
    under: score - sumOf(penalties),
  };
}

/** The number that the die must be under, counting any pain. */
export function rollUnderTarget(character: Creature, { under }: TestTerms): number {
  return isInPain(character) ? under - PAIN : under;
}

interface Result {
  readonly passed: boolean;
  readonly face: number;
  readonly why: string;
}

export function rollUnder({ log, rollerDice }: RollContext, character: Creature, terms: TestTerms): Result {
  const under = rollUnderTarget(character, terms);
  if (!log) {
    const face = totalOf(d20(terms.edge, 'low'), rollerDice);
    return { passed: face < under, face, why: '' };
  }
  const rolled = roll(d20(terms.edge, 'low'), rollerDice);
  const penalties = terms.penalties.toSpliced(1, 0, { label: 'pain', value: terms.under - under });
  // They are shown on the score, where a minus is bad news, and not on the die, where it would be good.
  const changes = explainModifiers(penalties.map(({ label, value }) => ({ label, value: -value })));
  const why = `${explainRoll(rolled)}, needed under ${terms.ability.toUpperCase()} ${terms.score}${changes && `${changes} = ${under}`}`;
  return { passed: rolled.total < under, face: rolled.total, why };
}

export function rollTest(parts: GameParts, context: RollContext, test: AbilityTest): Result {
  return rollUnder(context, test.character, termsOf(parts, test));
}

/** Between monsters no player can roll, so the referee does: under 10, and one more for each hit die of difference. */
export function rollForMonster({ dice }: RollContext, edge: number): { passed: boolean; face: number; why: string } {
  const face = dice.roll(20);
  return { passed: face < 10 + edge, face, why: `d20 ${face}, needed under ${10 + edge} (filled in)` };
}
