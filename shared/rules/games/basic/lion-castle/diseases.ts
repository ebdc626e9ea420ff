import { hasCondition, setCondition } from '../../../../engine/effects/conditions';
import { DISEASE } from '../../../../engine/effects/solo-conditions';
import { type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import { countsAs } from '../../../../model/content/monster';
import type { RulesContext } from '../../../api/context';
import type { House } from '../../../api/game';
import type { Ruleset } from '../../../api/ruleset';
import { bonusOn } from '../../../kit/spell-book';
import { infect, WERE_FEVER, wereFever } from '../conditions';
import { maul } from '../lycanthropy';
import { isLycanthrope } from './kinds';
import { LYCANTHROPES, RATS } from './switches';

// The game's own name for it, so that its temple cures it.
const DEADLY_FEVER = 'dying of disease';

function ratBite(context: RulesContext, rat: Foe, victim: Creature): void {
  const { rollerDice, log, rules } = context;
  const face = rollerDice.roll(20);
  const why = `d20 ${face}, foul on a 1 (${RATS.label})`;
  log?.({ who: 'The bite', did: face === 1 ? 'is foul' : 'is clean', why });
  if (
    face > 1 ||
    rules.combat.rollSave(context, victim, { name: 'Poison', tags: ['poison'], source: rat, bonus: 0 }, {})
  )
    return;
  const course = rollerDice.roll(4);
  const cause = `d4 ${course}, deadly on a 1`;
  if (course > 1) {
    setCondition(victim, { name: 'diseased', rounds: null, tags: [DISEASE], traits: bonusOn(['attack'], -1) });
    log?.({ who: victim.name, did: 'falls sick', why: `${cause} · −1 to hit until cured` });
  } else if (!hasCondition(victim, DEADLY_FEVER)) infect(context, victim, DEADLY_FEVER, '1d6', cause);
}

/** Rat fever and lycanthropy. */
export function withDiseases(rules: Ruleset, house: House): Ruleset {
  const { combat } = rules;
  const [rats, lycanthropes] = [house.on(RATS.id), house.on(LYCANTHROPES.id)];
  if (!rats && !lycanthropes) return rules;
  return {
    ...rules,
    conditions: rules.conditions.map((rule) =>
      lycanthropes && rule.name === WERE_FEVER ? wereFever(LYCANTHROPES.label) : rule,
    ),
    combat: {
      ...combat,
      afterHit(context, attacker, defender, damage) {
        const standing = !isFoe(defender) && defender.hp > combat.deadAt;
        if (lycanthropes && isLycanthrope(attacker)) {
          if (standing) maul(context, defender, damage, ` (${LYCANTHROPES.label})`);
        } else if (rats && isFoe(attacker) && countsAs(attacker.monster, 'giant rat')) {
          if (standing) ratBite(context, attacker, defender);
        } else combat.afterHit?.(context, attacker, defender, damage);
      },
      harm(context, creature, damage) {
        const stood = creature.hp > 0;
        combat.harm(context, creature, damage);
        if (lycanthropes && stood && creature.hp <= 0 && isLycanthrope(creature))
          context.log?.({ who: creature.name, did: 'shrinks back', what: 'into human shape' });
      },
    },
  };
}
