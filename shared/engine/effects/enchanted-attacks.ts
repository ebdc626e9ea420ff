import type { CreatureState } from '../../model/campaign/creature-state';
import { specimenOf } from '../../model/campaign/encounter';
import type { Routine } from '../../model/content/monster';
import type { Ruleset } from '../../rules/api/ruleset';
import { conditionRule } from './conditions';
import { formOf, kindOf } from './forms';
import { traitsOfCondition } from './traits';

/** A creature's attacks, or those of the form that it has taken, with whatever its conditions add to them. */
export function enchantedAttacks(
  game: Pick<Ruleset, 'sheet' | 'conditions' | 'house' | 'packId'>,
  creature: CreatureState,
): Routine {
  const form = formOf(creature);
  const attacks = game.sheet.attacksOf(form ? specimenOf(kindOf(game, form.monsterId)) : creature);
  const tags = creature.conditions.flatMap((condition) => traitsOfCondition(game, condition).blowsCountAs ?? []);
  const onHit = creature.conditions.flatMap(({ name }) => conditionRule(game, name)?.onHit ?? []);
  if (tags.length + onHit.length === 0) return attacks;
  return attacks.map((attack) => ({
    ...attack,
    tags: [...(attack.tags ?? []), ...tags],
    ...(onHit.length > 0 && { onHit: [...(attack.onHit ?? []), ...onHit] }),
  }));
}
