import { InputError } from '../../base/errors';
import { type Creature, type Foe, isFoe } from '../../model/campaign/creature';
import type { Ruling } from '../../rules/api/combat';
import type { RulesContext } from '../../rules/api/context';
import { rollMorale } from './morale';

/**
 * Rolls one of the game's saves or checks. Morale can be rolled in any game, since an imported monster may have a
 * score.
 */
export function rollCheckFor(
  context: RulesContext,
  creature: Creature,
  check: string,
  ruling: Ruling,
  against: Foe | null,
): boolean {
  if (check !== 'morale') return context.rules.combat.rollCheck(context, creature, check, ruling, against);
  if (!isFoe(creature)) throw new InputError(`${creature.name} has no morale: the player decides.`);
  return rollMorale(context, creature, ruling.bonus ?? 0);
}
