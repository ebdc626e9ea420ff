import { type Creature, type Foe, isFoe } from '../campaign/creature';
import { InputError } from '../errors';
import { rollMorale } from '../rules/core/morale';
import type { Ruleset, Ruling, Scene } from '../rules/ruleset';

/** One of the ruleset's saves or tests, or morale, which an imported monster brings with it into any game. */
export function rollCheckFor(
  scene: Scene & { rules: Ruleset },
  creature: Creature,
  check: string,
  ruling: Ruling,
  against: Foe | null,
): boolean {
  if (check !== 'morale') return scene.rules.combat.rollCheck(scene, creature, check, ruling, against);
  if (!isFoe(creature)) throw new InputError(`${creature.name} has no morale: the player decides.`);
  return rollMorale(scene, creature, ruling.bonus ?? 0);
}
