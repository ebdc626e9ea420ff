import { explainRoll, roll, totalOf } from '../../../../dice/roll';
import { d20, explainModifiers, sumOf } from '../../../../engine/combat/d20';
import { adjustedScore, edgeOn, modifiersOn } from '../../../../engine/effects/traits';
import type { Ability, Character, Creature, Foe } from '../../../../model/campaign/creature';
import type { TraitModifier } from '../../../../model/content/effect';
import type { Modifier, Ruling } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import type { GameParts } from '../../../api/game';
import { isInPain, scoreOf, wholeHitDice } from '../numbers';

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

/** A test's terms, but for pain, which comes and goes with hit points. */
export interface Terms {
  readonly ability: Ability;
  readonly score: number;
  /** Added to the d20, where high is bad. */
  readonly penalties: readonly Modifier[];
  readonly edge: Ruling['edge'];
  readonly under: number;
}

const PAIN = 2;

export function termsOf(parts: GameParts, test: Test): Terms {
  const { character, ability, against, ruling, on = 'check', bonuses = [] } = test;
  const sources = parts.traitsOf(character);
  const tags = [ability, ...(test.tags ?? [])];
  const kinds = [...new Set([on, 'check'] as const)];
  const helps = [
    ...kinds.flatMap((kind) => modifiersOn(sources, kind, tags)),
    ...bonuses,
    { label: 'ruling', value: ruling.bonus ?? 0 },
  ];
  const penalties = [
    { label: 'powerful foe', value: against ? Math.max(0, wholeHitDice(against) - character.level) : 0 },
    ...helps.map(({ label, value }) => ({ label, value: -value })),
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

/** What the die must be under, as the character now is. */
export function underNow(character: Creature, { under }: Terms): number {
  return isInPain(character) ? under - PAIN : under;
}

interface Result {
  readonly passed: boolean;
  readonly face: number;
  readonly why: string;
}

export function rollUnder({ log, rollerDice }: RollContext, character: Creature, terms: Terms): Result {
  const under = underNow(character, terms);
  if (!log) {
    const face = totalOf(d20(terms.edge, 'low'), rollerDice);
    return { passed: face < under, face, why: '' };
  }
  const rolled = roll(d20(terms.edge, 'low'), rollerDice);
  const penalties = terms.penalties.toSpliced(1, 0, { label: 'pain', value: terms.under - under });
  const why = `${explainRoll(rolled)}${explainModifiers(penalties)}, needed under ${terms.ability.toUpperCase()} ${terms.score}`;
  return { passed: rolled.total < under, face: rolled.total, why };
}

export function rollTest(parts: GameParts, context: RollContext, test: Test): Result {
  return rollUnder(context, test.character, termsOf(parts, test));
}

/** Between monsters no player can roll, so the referee does: under 10, and one more for each hit die of difference. */
export function rollForMonster({ dice }: RollContext, edge: number): { passed: boolean; face: number; why: string } {
  const face = dice.roll(20);
  return { passed: face < 10 + edge, face, why: `d20 ${face}, needed under ${10 + edge} (filled in)` };
}
