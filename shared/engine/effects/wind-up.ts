import type { Condition, Creature } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import { formatRounds } from '../time/clock';
import { setCondition } from './conditions';
import { usePower } from './use';

/** Begins a power that takes some rounds to prepare. Its user does nothing else meanwhile. */
export function windUp(
  context: RulesContext,
  user: Creature,
  power: Power,
  rounds: number,
  targets: readonly Creature[],
): void {
  const name = `preparing ${power.name.toLowerCase()}`;
  setCondition(user, {
    name,
    rounds,
    traits: { cannotAttack: true, cannotCast: true, concentration: 'light' },
    releases: { power: JSON.parse(JSON.stringify(power)) as Power, targetIds: targets.map(({ id }) => id) },
  });
  context.log?.({
    kind: 'condition',
    about: name,
    who: `${user.name}:`,
    did: name,
    what: `for ${formatRounds(rounds, context.rules.time)}`,
  });
}

/** Applies a prepared power to those of its targets who are still there. */
export function finishWindUp(
  context: RulesContext,
  user: Creature,
  { power, targetIds }: NonNullable<Condition['releases']>,
  others: readonly Creature[],
): void {
  context.log?.({
    kind: 'power',
    about: power.spellId ?? power.name,
    who: `${user.name}’s ${power.name.toLowerCase()}`,
    did: 'takes effect',
  });
  const targets = others.filter(({ id }) => targetIds.includes(id) && context.fight?.seats[id]?.left !== 'fled');
  usePower(context, user, power, targets);
}
