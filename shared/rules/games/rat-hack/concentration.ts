import { setCondition } from '../../../engine/effects/conditions';
import { isFoe } from '../../../model/campaign/creature';
import type { ConditionRule } from '../../api/ruleset';
import { time } from './time';

/** The spells that last a Minute at a time, for as long as the caster passes a WIS test. */
export const CONCENTRATION: readonly ConditionRule[] = ['a phantasm', 'a wall of fire', 'a wall of ice'].map(
  (spell) => {
    const name = `keeping up ${spell}`;
    return {
      name,
      traits: { concentration: 'light' },
      ends: 'tests WIS',
      onExpiry(context, caster) {
        const { combat } = context.rules;
        const held =
          caster.hp > 0 &&
          (isFoe(caster)
            ? combat.rollSave(context, caster, { name: 'Distraction', tags: [], source: null, bonus: 0 }, {})
            : combat.rollCheck(context, caster, 'wis', {}, null));
        if (held) setCondition(caster, { name, rounds: time.roundsPerTurn, magical: true });
        else context.log?.({ who: caster.name, did: 'is no longer', what: name });
      },
    };
  },
);
