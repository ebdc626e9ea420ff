import { HOUR } from '../../../engine/time/clock';
import { isFoe } from '../../../model/campaign/creature';
import type { ConditionRule } from '../../api/ruleset';
import { time } from './time';

export const IN_JAIL: ConditionRule = {
  name: 'in jail',
  ends: 'is released',
  onExpiry({ log }, prisoner) {
    if (!isFoe(prisoner)) prisoner.present = true;
    log?.({ who: prisoner.name, did: 'is released', what: 'from jail' });
  },
};

export const STUDYING: ConditionRule = { name: 'studying', traits: { cannotCast: true } };
export const STUDY_ROUNDS = HOUR / time.roundSeconds;
