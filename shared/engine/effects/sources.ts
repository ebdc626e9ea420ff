import type { Condition, Creature } from '../../model/campaign/creature';
import type { Id } from '../../model/fields';
import type { RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { hasCondition, logConditionEnded } from './conditions';
import { endConditions } from './harm';
import { hasTrait, traitsOfCondition } from './traits';

/** Finds whoever caused a condition. Returns null if it is gone for good, and undefined if that is not known. */
export type FindSource = (id: Id | undefined) => Creature | null | undefined;

type RulesAndFight = Pick<RulesContext, 'rules' | 'fight'>;

const SUSTAINED_TRAITS = ['concentration', 'endsWith', 'endsWithSource', 'harmNeedsSource'] as const;

/** Whether any of a creature's conditions lasts only while somebody keeps it up. */
export function hasSustainedCondition(creature: Creature, rules: Ruleset): boolean {
  if (creature.conditions.length === 0) return false;
  const { traitKeys } = rules.derived.status(creature);
  return SUSTAINED_TRAITS.some((key) => traitKeys.has(key));
}

function isOutOfAction({ rules, fight }: RulesAndFight, creature: Creature): boolean {
  return creature.hp <= 0 || Boolean(fight?.seats[creature.id]?.left) || hasTrait(rules.traitsOf(creature), 'helpless');
}

function hasLapsed(context: RulesAndFight, creature: Creature, condition: Condition, find: FindSource): boolean {
  const { concentration, endsWith, endsWithSource, harmNeedsSource } = traitsOfCondition(context.rules, condition);
  if (concentration) return isOutOfAction(context, creature);
  const harmsEachRound = harmNeedsSource && condition.eachRound !== undefined;
  if (!harmsEachRound && (condition.sourceId === undefined || !(endsWith ?? endsWithSource))) return false;
  const source = find(condition.sourceId);
  if (!source) return source === null;
  return endsWith === undefined ? isOutOfAction(context, source) : !hasCondition(source, endsWith);
}

export function hasLapsedConditions(context: RulesAndFight, creature: Creature, find: FindSource): boolean {
  return (
    hasSustainedCondition(creature, context.rules) &&
    creature.conditions.some((condition) => hasLapsed(context, creature, condition, find))
  );
}

function endLapsedCondition(context: RulesContext, creature: Creature, condition: Condition): void {
  const { name, rounds, eachRound } = condition;
  const { concentration, harmNeedsSource, lingers } = traitsOfCondition(context.rules, condition);
  const log = creature.hp > 0 || !concentration ? context.log : null;
  if (harmNeedsSource && eachRound !== undefined) {
    delete condition.eachRound;
    log?.({
      kind: 'note',
      about: name,
      who: creature.name,
      did: 'takes no more damage',
      why: `still ${name}, but its attacker is out of the fight`,
    });
  } else if (lingers) {
    delete condition.sourceId;
    condition.rounds = Math.min(rounds ?? lingers, lingers);
  } else {
    endConditions(context, creature, (held) => held === condition);
    const why = concentration ? 'in no state to concentrate' : 'what kept it up has ended';
    if (log) logConditionEnded(context, creature, name, why);
  }
}

/** Ends the conditions that nobody keeps up any more, and then any that depended on those. */
export function endLapsed(context: RulesContext, creatures: readonly Creature[], find: FindSource): void {
  const isDue = (creature: Creature): boolean => hasLapsedConditions(context, creature, find);
  for (let creature = creatures.find(isDue); creature; creature = creatures.find(isDue))
    for (const condition of creature.conditions)
      if (hasLapsed(context, creature, condition, find)) endLapsedCondition(context, creature, condition);
}
