import adventure from '../../../../../assets/solo/tide-clock.json';
import type { GameParts } from '../../../api/game';
import type { SoloRules } from '../../../api/solo';
import { HEROES } from './heroes';
import { objectionInFight } from './magic';
import { LEVITATE, manoeuvresAgainst } from './manoeuvres';
import { rest, rollForWereForm, study, WANDERING } from './resting';
import { LION_CASTLE_PRESET, WARD, WERE_ROLL } from './house-rules';

export function createSolo({ house }: GameParts): SoloRules {
  return {
    ruleIds: LION_CASTLE_PRESET.ruleIds,
    wardRuleIds: [WARD.id],
    topLevel: 3,
    ready: HEROES,
    adventure,
    wandering: WANDERING,
    unmask: house.on(WERE_ROLL.id) ? rollForWereForm : undefined,
    scoutingSpell: LEVITATE,
    manoeuvres: (rules, fight, hero, foe) => manoeuvresAgainst({ rules, fight }, house, hero, foe),
    objectionInFight: (power) => objectionInFight(house, power),
    rest,
    study,
  };
}
