import { KEEPER } from '../../../../engine/combat/recall';
import { hasCondition } from '../../../../engine/effects/conditions';
import { conditionTagged, IN_THE_DARK, RUNNING } from '../../../../engine/effects/solo-conditions';
import { hasTrait } from '../../../../engine/effects/traits';
import { isInUse } from '../../../../engine/items/carrying';
import { type Character, type Condition, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Item } from '../../../../model/content/item';
import type { House, HouseRule } from '../../../api/game';
import type { Ruleset } from '../../../api/ruleset';
import { bonusOn } from '../../../kit/spell-book';
import { DARKNESS, ITEMS, MORALE, WARD } from './switches';

const BLIND = 4;
export const AT_ITS_BACK = 2;

/** A copy for a procedure to read. It inherits the referee's own rules, but none of the simulator's answers. */
export function seenAs<Who extends Creature>(creature: Who, changes: Partial<Creature>): Who {
  return Object.setPrototypeOf({ ...creature, ...changes, [KEEPER]: undefined }, creature) as Who;
}

/** A copy with one more source of modifiers, which the log names after its rule. */
export function helpedBy<Who extends Creature>(creature: Who, { label }: HouseRule, traits: Condition['traits']): Who {
  return seenAs(creature, { conditions: [...creature.conditions, { name: label, rounds: null, traits }] });
}

/** Gives back the function that passes on to a creature the conditions that a roll began or ended on its copy. */
function watch(creature: Creature, copy: Creature): () => void {
  const before = copy.conditions;
  return () => {
    if (copy === creature || copy.conditions === before) return;
    const lent = before.filter((held) => !creature.conditions.includes(held));
    creature.conditions = copy.conditions.filter((held) => !lent.includes(held));
  };
}

export function cannotSee({ traitsOf, movement }: Ruleset, creature: Creature): boolean {
  return (
    hasCondition(creature, IN_THE_DARK) &&
    movement.infravision(creature) === 0 &&
    !hasTrait(traitsOf(creature), 'light')
  );
}

export const isWardedOff = ({ name }: Pick<Item, 'name'>): boolean =>
  /ring of invisibility|potion of (?:gaseous form|invisibility|levitation)/i.test(name);

const isUseless = ({ name }: Pick<Item, 'name'>): boolean => /^elven boots$/i.test(name);

function withAlteredGear(character: Character, house: House): Character {
  const [altered, warded] = [house.on(ITEMS.id), house.on(WARD.id)];
  const gear = character.gear.filter((item) => !(warded && isWardedOff(item)) && !(altered && isUseless(item)));
  const seen = gear.length < character.gear.length ? seenAs(character, { gear }) : character;
  const [first, second] = altered ? gear.filter((item) => /^ring of protection/i.test(item.name) && isInUse(item)) : [];
  // Rings of different strengths add up without the rule.
  return second && second.name === first?.name ? helpedBy(seen, ITEMS, second.traits) : seen;
}

/** The rules that bear on a roll to hit or save. Each shows the game's own procedure a copy with its modifiers. */
export function withAlteredRolls(rules: Ruleset, house: House): Ruleset {
  if (![DARKNESS, MORALE, ITEMS, WARD].some(({ id }) => house.on(id))) return rules;
  const { combat, sheet } = rules;
  const geared = (creature: Creature): Creature => (isFoe(creature) ? creature : withAlteredGear(creature, house));

  function aiming(attacker: Creature, defender: Creature): Creature {
    const dark = house.on(DARKNESS.id) ? Number(cannotSee(rules, defender)) - Number(cannotSee(rules, attacker)) : 0;
    const seen =
      dark === 0 ? geared(attacker) : helpedBy(geared(attacker), DARKNESS, bonusOn(['attack'], dark * BLIND));
    return conditionTagged(defender, RUNNING) ? helpedBy(seen, MORALE, bonusOn(['attack'], AT_ITS_BACK)) : seen;
  }

  return {
    ...rules,
    traitsOf: (creature) => rules.traitsOf(geared(creature)),
    sheet: {
      ...sheet,
      figures: (creature) => sheet.figures(geared(creature)),
      armorLabel: (creature) => sheet.armorLabel(geared(creature)),
    },
    combat: {
      ...combat,
      needed: (attacker, defender, attack) => combat.needed(aiming(attacker, defender), geared(defender), attack),
      rollToHit(context, attacker, defender, attack, ruling) {
        const [striker, target] = [aiming(attacker, defender), geared(defender)];
        const watched = [watch(attacker, striker), watch(defender, target)];
        const hitResult = combat.rollToHit(context, striker, target, attack, ruling);
        for (const passOn of watched) passOn();
        return hitResult;
      },
      rollSave: (context, creature, ...rest) => combat.rollSave(context, geared(creature), ...rest),
      rollCheck: (context, creature, ...rest) => combat.rollCheck(context, geared(creature), ...rest),
    },
  };
}
