import type { Condition, Creature } from '../../model/campaign/creature';
import type { Traits } from '../../model/content/effect';
import type { ConditionRule } from '../../rules/api/ruleset';
import { REELING } from '../combat/helpless';
import { HARD_TO_FIND, SEES_UNSEEN, UNSEEN } from '../combat/sight';

export const CHARMED = 'charmed';
export const INVISIBLE = 'invisible';

const helpless = { helpless: true };

const STONE: Traits = {
  helpless: true,
  outOfFight: 'aside',
  immune: [
    ...['melee', 'missile', 'magic missile', 'fire', 'cold', 'electricity', 'acid', 'breath'],
    ...['poison', 'disease', 'paralysis', 'hold', 'sleep', 'charm', 'fear', 'drain', 'death'],
  ],
  delays: ['poisoned', 'dying of poison', 'diseased', 'dying of disease'],
};

const COMMON_CONDITIONS: readonly ConditionRule[] = [
  { name: 'asleep', traits: { helpless: true, hitWithoutRoll: true }, ends: 'wakes' },
  { name: 'paralysed', traits: { helpless: true, harmNeedsSource: true }, ends: 'can move' },
  { name: 'held', traits: helpless, ends: 'is free' },
  { name: 'unconscious', traits: helpless, ends: 'wakes' },
  { name: 'stunned', traits: { helpless: true, is: [REELING] }, ends: 'recovers' },
  { name: 'turned', traits: { helpless: true, is: [REELING], outOfFight: 'fled' }, ends: 'may return' },
  { name: 'afraid', traits: { cannotAttack: true, outOfFight: 'fled' }, ends: 'may return' },
  { name: CHARMED, traits: { outOfFight: 'aside' }, ends: 'is its own master' },
  { name: 'petrified', traits: STONE, ends: 'is flesh again' },
  { name: 'webbed', traits: { speed: 0, cannotAttack: true, cannotCast: true }, ends: 'is free' },
  { name: 'invisible', traits: HARD_TO_FIND, endsOn: 'attacking' },
  { name: 'hiding', traits: HARD_TO_FIND, endsOn: 'attacking' },
  { name: 'seeing the invisible', traits: { is: [SEES_UNSEEN] } },
  { name: 'silenced', traits: { cannotCast: true } },
  { name: 'diseased', traits: { cannotHeal: true } },
  { name: 'hasted', traits: { attackRate: 2, speed: 2 } },
  { name: 'stranded', traits: { helpless: true, hitWithoutRoll: true, slainBy: 'any blow' } },
  // These come from monsters that any game may borrow, and their numbers are in those entries.
  { name: 'unseen', traits: { is: [UNSEEN] } },
  ...['daunted', 'sheltered', 'lured'].map((name) => ({ name, traits: { endsWithSource: true } })),
  { name: 'poisoned' },
];

/** The conditions of every game, and a game's own, which take the place of any with the same name. */
export function withCommonConditions(own: readonly ConditionRule[]): readonly ConditionRule[] {
  return [...new Map([...COMMON_CONDITIONS, ...own].map((rule) => [rule.name, rule])).values()];
}

export const ASLEEP_UNDER_A_BLADE: ConditionRule = {
  name: 'asleep',
  traits: { helpless: true, hitWithoutRoll: true, slainBy: 'a blade' },
  ends: 'wakes',
};

export function hasCondition(creature: Creature, name: string): boolean {
  return creature.conditions.some((condition) => condition.name === name);
}

/** Returns those that were removed. */
export function removeConditions(creature: Creature, matches: (condition: Condition) => boolean): Condition[] {
  const removed = creature.conditions.filter(matches);
  if (removed.length > 0) creature.conditions = creature.conditions.filter((held) => !removed.includes(held));
  return removed;
}

export function removeCondition(creature: Creature, name: string): void {
  removeConditions(creature, (held) => held.name === name);
}

export function setCondition(creature: Creature, condition: Condition): void {
  const kept = creature.conditions.filter(({ name }) => condition.stacks || name !== condition.name);
  creature.conditions = [...kept, condition];
}
