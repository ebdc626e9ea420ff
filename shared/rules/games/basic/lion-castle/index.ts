import adventure from '../../../../../assets/solo/tide-clock.json';
import { IN_THE_DARK } from '../../../../engine/effects/solo-conditions';
import type { House } from '../../../api/game';
import type { Ruleset } from '../../../api/ruleset';
import type { SoloRules } from '../../../api/solo';
import { withAlteredAttacks } from './attacks';
import { withAlteredRolls } from './blows';
import { withDiseases } from './diseases';
import { HEROES } from './heroes';
import { objectionInFight, withAlteredMagic } from './magic';
import { manoeuvreFeats, manoeuvresAgainst } from './manoeuvres';
import { withMoraleAtFirstBlood } from './morale';
import { rest, REST_HERE, rollForWereForm, study, WANDERING } from './resting';
import { DARKNESS, LION_CASTLE_PRESET, MORALE, RESTING, WARD, WERE_ROLL } from './switches';

export { LION_CASTLE_PRESET, LION_CASTLE_RULES } from './switches';

function soloRules(house: House): SoloRules {
  return {
    ruleIds: LION_CASTLE_PRESET.ruleIds,
    wardRuleIds: [WARD.id],
    topLevel: 3,
    ready: HEROES,
    adventure,
    wandering: WANDERING,
    unmask: house.on(WERE_ROLL.id) ? rollForWereForm : undefined,
    scoutingSpell: 'levitate',
    manoeuvres: (rules, fight, hero, foe) => manoeuvresAgainst({ rules, fight }, house, hero, foe),
    objectionInFight: (power) => objectionInFight(house, power),
    rest,
    study,
  };
}

/** Lays whichever of the rules are switched on over the ordinary game, and provides for solo play. */
export function withLionCastle(plain: Ruleset, house: House): Ruleset {
  const altered = [withAlteredAttacks, withAlteredRolls, withDiseases, withAlteredMagic].reduce(
    (below, alter) => alter(below, house),
    plain,
  );
  const rules = house.on(MORALE.id) ? withMoraleAtFirstBlood(altered) : altered;
  const { combat, party, conditions } = rules;
  return {
    ...rules,
    combat: { ...combat, actionsOf: (hero) => [...combat.actionsOf(hero), ...manoeuvreFeats(rules, house, hero)] },
    party: house.on(RESTING.id) ? { ...party, rests: [...party.rests, REST_HERE] } : party,
    ...(house.on(DARKNESS.id) && {
      conditions: [...conditions, { name: IN_THE_DARK }],
      adventure: { ...rules.adventure, darkness: IN_THE_DARK },
    }),
    solo: soloRules(house),
  };
}
