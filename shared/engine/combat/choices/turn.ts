import { inSentence, listed } from '../../../base/words';
import { isFoe } from '../../../model/campaign/creature';
import type { Combatant, FightContext } from '../../../rules/api/context';
import type { PowerEstimate } from '../../../rules/api/derived';
import { actWith } from '../../effects/act';
import { rangeInFeet } from '../../effects/reach';
import { usablesOf } from '../../effects/usables';
import { canAct } from '../lineup';
import { isReady } from '../round';
import { targetFor } from '../targets';
import { chooseRoutine } from './attacks';
import { bestUse, choosePower, type PowerChoice } from './powers';

/** Lets the simulator limit and count the powers that characters use. */
export interface PowerPolicy {
  allows(user: Combatant, estimate: PowerEstimate): boolean;
  /** Called once the power has done its work. */
  noteUse(context: FightContext, user: Combatant, choice: PowerChoice): void;
}

const onceKey = ({ usable }: PowerEstimate): string => `once a fight: ${usable.key}`;

/** A once-a-fight power has one use among all the monsters. */
export function isSpent({ combatants }: FightContext, estimate: PowerEstimate): boolean {
  return (
    estimate.onceAFight && combatants.some(({ creature }) => isFoe(creature) && creature.used?.[onceKey(estimate)])
  );
}

/** No two creatures in ranks that have met are further apart than this. */
const ACROSS_THE_MELEE = 20;

/** Whether a power that is meant for an enemy carries so far. One that states no range is taken to. */
function carries({ rules }: FightContext, { use, usable, level }: PowerEstimate, feet: number): boolean {
  if (feet <= ACROSS_THE_MELEE || (use !== 'attack' && use !== 'backstab')) return true;
  if (use === 'backstab') return false;
  const { range, area } = usable.power;
  const thrown = range && rangeInFeet(range, level, rules.movement.namedRanges);
  if (thrown !== undefined) return feet <= thrown + (area?.feet ?? 0);
  const startsAtUser = range?.kind === 'caster' || area?.shape === 'cone' || area?.shape === 'line';
  return area === undefined || !startsAtUser || feet <= area.feet;
}

function feetToTarget(context: FightContext, user: Combatant): number {
  const target = context.battlefield.approach === undefined ? undefined : targetFor(context, user);
  return (target && context.battlefield.feetBetween(user.creature, target.creature)) ?? 0;
}

export function useChosenPower(
  context: FightContext,
  user: Combatant,
  choice: PowerChoice,
  policy?: PowerPolicy,
): void {
  const { estimate, targets } = choice;
  const { creature } = user;
  const { usable } = estimate;
  context.log?.({
    kind: 'power',
    about: usable.key,
    who: creature.name,
    did: usable.verb,
    what: inSentence(usable.power.name),
    why: estimate.selfOnly ? undefined : `on ${listed(targets.map(({ name }) => name))}`,
  });
  if (estimate.onceAFight && isFoe(creature)) (creature.used ??= {})[onceKey(estimate)] = { times: 1, until: 0 };
  actWith(context, creature, usable, targets, estimate.option);
  policy?.noteUse(context, user, choice);
}

/**
 * Chooses for a creature whose turn it is. It uses each helpful free power, switches to its best routine, and uses a
 * power if that is worth more than attacking. Returns whether it is still to attack.
 */
export function chooseAction(context: FightContext, user: Combatant, policy?: PowerPolicy): boolean {
  let feet: number | undefined;
  const allowed = (estimate: PowerEstimate): boolean =>
    (policy?.allows(user, estimate) ?? true) &&
    !isSpent(context, estimate) &&
    carries(context, estimate, (feet ??= feetToTarget(context, user)));
  for (const estimate of context.rules.derived.repertoire(user.creature, context.clock).powers) {
    const choice = estimate.usable.free && allowed(estimate) ? bestUse(context, user, estimate) : null;
    if (choice) useChosenPower(context, user, choice, policy);
  }
  chooseRoutine(context, user);
  const choice = choosePower(context, user, (estimate) => !estimate.usable.free && allowed(estimate));
  if (choice) useChosenPower(context, user, choice, policy);
  return isReady(context.rules, user);
}

/** The action by which an entangled creature can break free, if it cannot attack and has not yet acted. */
export function findEscape(context: FightContext, user: Combatant): PowerChoice | undefined {
  const { seat, creature } = user;
  if (seat.acted || seat.intent !== null || creature.conditions.length === 0) return undefined;
  if (!canAct(context.rules, user) || isReady(context.rules, user)) return undefined;
  const estimate = context.rules.derived.repertoire(creature, context.clock).powers.find(({ use }) => use === 'escape');
  if (!estimate) return undefined;
  // The repertoire ignores counters, such as how far the struggle has got, so the power is looked up afresh.
  const usable = usablesOf(context.rules, creature, context.clock).find(({ key }) => key === estimate.usable.key);
  return usable && { estimate: { ...estimate, usable }, targets: [], worth: 0 };
}
