import { hasCondition, setCondition } from '../../../../engine/effects/conditions';
import { DISEASE } from '../../../../engine/effects/solo-conditions';
import { type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import { countsAs } from '../../../../model/content/monster';
import type { RollContext, RulesContext } from '../../../api/context';
import type { House } from '../../../api/game';
import type { ConditionProcedure } from '../../../api/ruleset';
import { changeOrDie, infect } from '../magic/conditions';
import { maul } from '../magic/lycanthropy';
import { isLycanthrope } from './monsters';
import { LYCANTHROPES, RATS } from './house-rules';

/** This is Basic's own condition, so that the temple can cure it. */
const DEADLY_FEVER = 'dying of disease';

function rollRatBite(context: RulesContext, rat: Foe, victim: Creature): void {
  const { rollerDice, log, rules } = context;
  const face = rollerDice.roll(20);
  const why = `d20 ${face}, foul on a 1 (${RATS.label})`;
  log?.({
    kind: 'roll',
    about: RATS.id,
    success: face === 1,
    who: 'The bite',
    did: face === 1 ? 'is foul' : 'is clean',
    why,
  });
  if (
    face > 1 ||
    rules.combat.rollSave(context, victim, { name: 'Poison', tags: ['poison'], source: rat, bonus: 0 }, {})
  )
    return;
  const course = rollerDice.roll(4);
  const cause = `d4 ${course}, deadly on a 1`;
  if (course > 1) {
    setCondition(victim, {
      name: 'diseased',
      rounds: null,
      tags: [DISEASE],
      traits: { modifiers: [{ on: 'attack', value: -1 }] },
    });
    log?.({
      kind: 'condition',
      about: 'diseased',
      who: victim.name,
      did: 'falls sick',
      why: `${cause} · −1 to hit until cured`,
    });
  } else if (!hasCondition(victim, DEADLY_FEVER)) infect(context, victim, DEADLY_FEVER, '1d6', cause);
}

/** Applies rat fever or lycanthropy after a hit. Returns whether it did, in which case Basic's own rule is skipped. */
export function spreadDisease(context: RulesContext, attacker: Creature, defender: Creature, damage: number): boolean {
  const { house, combat } = context.rules;
  const living = !isFoe(defender) && defender.hp > combat.deadAt;
  if (house.on(LYCANTHROPES.id) && isLycanthrope(attacker)) {
    if (living) maul(context, defender, damage, ` (${LYCANTHROPES.label})`);
    return true;
  }
  if (!house.on(RATS.id) || !isFoe(attacker) || !countsAs(attacker.monster, 'giant rat')) return false;
  if (living) rollRatBite(context, attacker, defender);
  return true;
}

/** Logs that a slain lycanthrope returns to human shape. */
export function revertShape(house: House, { log }: RollContext, foe: Foe): void {
  if (log && house.on(LYCANTHROPES.id) && isLycanthrope(foe))
    log({ kind: 'note', about: LYCANTHROPES.id, who: foe.name, did: 'shrinks back', what: 'into human shape' });
}

/** Lion Castle states how lycanthropy ends, so the log cites its rule and not the one that is filled in. */
export function lionCastleProcedures(house: House): Record<string, ConditionProcedure> {
  return house.on(LYCANTHROPES.id) ? { 'change-or-die': changeOrDie(LYCANTHROPES.label) } : {};
}
