import type { Condition, Creature } from '../../model/campaign/creature';
import type { Combatant, FightContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { isStanding } from '../combat/lineup';
import { hasCondition, removeConditions, setCondition } from './conditions';
import { valuesOf } from './traits';

/** The tag of a condition that a creature has only while it stays near another. */
const LENT = 'lent by an aura';

const isLent = ({ tags }: Condition): boolean => tags?.includes(LENT) ?? false;

/** Whether a creature has an aura, or stands in one. */
export function isInAura(creature: Creature, rules: Ruleset): boolean {
  return rules.derived.status(creature).traitKeys.has('aura') || creature.conditions.some(isLent);
}

/** Where distances are not known, an aura covers the rank that its owner is in. */
function reaches({ battlefield }: FightContext, owner: Combatant, friend: Combatant, feet: number): boolean {
  const apart = battlefield.feetBetween(owner.creature, friend.creature);
  return apart === null ? battlefield.isScreened(owner) === battlefield.isScreened(friend) : apart <= feet;
}

function conditionsDue(context: FightContext, owners: readonly Combatant[], friend: Combatant): Condition[] {
  const { derived } = context.rules;
  if (friend.seat.left === 'fled' || friend.creature.hp <= 0) return [];
  const own = valuesOf(derived.status(friend.creature).traits, 'aura').map(({ condition }) => condition);
  return owners
    .filter(({ seat }) => seat.side === friend.seat.side)
    .flatMap((owner) =>
      derived.status(owner.creature).traits.flatMap(({ traits: { aura, modifiers } }): Condition | [] => {
        if (!aura || own.includes(aura.condition) || !reaches(context, owner, friend, aura.feet)) return [];
        return { name: aura.condition, rounds: null, tags: [LENT], traits: { modifiers, endsWithFight: true } };
      }),
    );
}

/** Gives each aura's condition to the friends who are inside it, and takes it from those who have left. */
export function spreadAuras(context: FightContext): void {
  const { rules, combatants } = context;
  if (!rules.derived.summary(context).hasAuras) return;
  const owners = combatants.filter(
    (each) => isStanding(each) && rules.derived.status(each.creature).traitKeys.has('aura'),
  );
  for (const friend of combatants) {
    const { creature } = friend;
    const due = conditionsDue(context, owners, friend);
    removeConditions(creature, (held) => isLent(held) && !due.some(({ name }) => name === held.name));
    // One who has the same condition from a spell gains nothing more.
    for (const condition of due) if (!hasCondition(creature, condition.name)) setCondition(creature, condition);
  }
}
