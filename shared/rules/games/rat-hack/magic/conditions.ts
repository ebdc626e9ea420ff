import { setCondition } from '../../../../engine/effects/conditions';
import { isFoe } from '../../../../model/campaign/creature';
import type { GameParts } from '../../../api/game';
import type { ConditionProcedure } from '../../../api/ruleset';
import { time } from '../time';
import { die } from '../combat/wounds';

export const IN_JAIL = 'in jail';
export const STUDYING = 'studying';

const leaveJail: ConditionProcedure = ({ log }, prisoner) => {
  if (!isFoe(prisoner)) prisoner.present = true;
  log?.({ kind: 'condition-ended', about: IN_JAIL, who: prisoner.name, did: 'is released', what: 'from jail' });
};

/** Some spells last a Minute at a time, for as long as the caster passes a WIS test. */
const keepConcentrating: ConditionProcedure = (context, caster, { name }) => {
  const { combat } = context.rules;
  const held =
    caster.hp > 0 &&
    (isFoe(caster)
      ? combat.rollSave(context, caster, { name: 'Distraction', tags: [], source: null, bonus: 0 }, {})
      : combat.rollCheck(context, caster, 'wis', {}, null));
  if (held) setCondition(caster, { name, rounds: time.roundsPerTurn, magical: true });
  else context.log?.({ kind: 'condition-ended', about: name, who: caster.name, did: 'is no longer', what: name });
};

export function createConditionProcedures({ house }: GameParts): Record<string, ConditionProcedure> {
  return {
    'die-untended': (context, creature) => die(house, context, creature, 'nobody tended the wound in time'),
    'leave-jail': leaveJail,
    'keep-concentrating': keepConcentrating,
  };
}
