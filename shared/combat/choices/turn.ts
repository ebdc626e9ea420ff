import { isFoe } from '../../campaign/creature';
import { actWith } from '../../effects/act';
import { usablesOf } from '../../effects/usables';
import type { Battle, Combatant } from '../../rules/ruleset';
import { listed } from '../../words';
import { canAct } from '../lineup';
import { isReady } from '../round';
import { type Appraisal, repertoireOf } from './appraisal';
import { chooseRoutine } from './blows';
import { bestUse, type Choice, choosePower } from './powers';

/** How the simulator's party narrows, and keeps count of, what its characters use. */
export interface Policy {
  allows(user: Combatant, appraisal: Appraisal): boolean;
  /** Called once the power has done its work. */
  noteUse(battle: Battle, user: Combatant, choice: Choice): void;
}

const onceKey = ({ usable }: Appraisal): string => `once a fight: ${usable.key}`;

/** A band has one use of such a power between them. */
function isSpent({ combatants }: Battle, appraisal: Appraisal): boolean {
  return (
    appraisal.onceAFight && combatants.some(({ creature }) => isFoe(creature) && creature.used?.[onceKey(appraisal)])
  );
}

export function carryOut(battle: Battle, user: Combatant, choice: Choice, policy?: Policy): void {
  const { appraisal, targets } = choice;
  const { creature } = user;
  const { usable } = appraisal;
  battle.log?.({
    who: creature.name,
    did: usable.verb,
    what: usable.power.name.toLowerCase(),
    why: appraisal.selfOnly ? undefined : `on ${listed(targets.map(({ name }) => name))}`,
  });
  if (appraisal.onceAFight && isFoe(creature)) (creature.used ??= {})[onceKey(appraisal)] = { times: 1, until: 0 };
  actWith(battle, creature, usable, targets, appraisal.option);
  policy?.noteUse(battle, user, choice);
}

/**
 * Makes the choices of one whose turn it is: it uses each free power that would do some good, takes up its best attack,
 * and uses a power instead if that is worth more. Returns whether it is still to attack.
 */
export function chooseAction(battle: Battle, user: Combatant, policy?: Policy): boolean {
  const allowed = (appraisal: Appraisal): boolean =>
    (policy?.allows(user, appraisal) ?? true) && !isSpent(battle, appraisal);
  for (const appraisal of repertoireOf(battle, user.creature).powers) {
    const choice = appraisal.usable.free && allowed(appraisal) ? bestUse(battle, user, appraisal) : null;
    if (choice) carryOut(battle, user, choice, policy);
  }
  chooseRoutine(battle, user);
  const choice = choosePower(battle, user, (appraisal) => !appraisal.usable.free && allowed(appraisal));
  if (choice) carryOut(battle, user, choice, policy);
  return isReady(battle.rules, user);
}

/** The way out for one who is too entangled to attack, and has its action still to spend. */
export function wayOutFor(battle: Battle, user: Combatant): Choice | undefined {
  const { seat, creature } = user;
  if (seat.acted || seat.intent !== null || creature.conditions.length === 0) return undefined;
  if (!canAct(battle.rules, user) || isReady(battle.rules, user)) return undefined;
  const appraisal = repertoireOf(battle, creature).powers.find(({ use }) => use === 'escape');
  if (!appraisal) return undefined;
  // A remembered way out would not know how far the struggle has got.
  const usable = usablesOf(battle.rules, creature, battle.clock).find(({ key }) => key === appraisal.usable.key);
  return usable && { appraisal: { ...appraisal, usable }, targets: [], worth: 0 };
}
