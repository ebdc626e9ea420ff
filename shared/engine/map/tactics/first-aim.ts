import type { Campaign } from '../../../model/campaign/campaign';
import type { Creature } from '../../../model/campaign/creature';
import { areaAt } from '../../../model/content/effect';
import type { Id } from '../../../model/fields';
import type { Usable } from '../../../rules/api/combat';
import type { Combatant } from '../../../rules/api/context';
import type { Ruleset } from '../../../rules/api/ruleset';
import { friendsInTheWay } from '../../combat/choices/areas';
import { estimatePower, roomIn } from '../../combat/choices/power-estimate';
import { numberCaught } from '../../combat/choices/powers';
import { activeFight, findCombatant, isDead, isOnMap, isStanding, lineupOf } from '../../combat/lineup';
import { Ranks } from '../../combat/ranks';
import { rangeInFeet, whyUnreached } from '../../effects/reach';
import { levelOf, withOption } from '../../effects/use';
import { createMapBattlefield } from '../battlefield';
import { sceneOf } from '../scene';
import { bestLie } from './powers';

/** A player's spell is worth more care than each of a hundred monsters' breaths. */
const MOST_AIMS = 24;
/** Any enemy in the area is worth this much, even one whom it is not expected to harm. */
const ANY_ENEMY = 0.01;

export interface Aim {
  /** One whom a rebound crosses again is listed again. */
  readonly targetIds: readonly Id[];
  /** Set for an area on a map. It is null where no place catches an enemy and spares every friend. */
  readonly place?: Creature['aimedAt'] | null;
}

/**
 * Whom a power that is meant for many enemies takes, unless the referee says otherwise. On a map its area is laid where
 * it does most and spares every friend. With none, it takes as many as the odds assume. Null between fights. `campaign`
 * must not be a draft.
 */
export function firstAim(rules: Ruleset, campaign: Campaign, userId: Id, usable: Usable, option?: string): Aim | null {
  const fight = activeFight(campaign);
  const lineup = fight && lineupOf(fight, campaign.characters);
  const user = lineup && findCombatant(lineup, userId);
  if (!lineup || !user) return null;
  const power = withOption(usable.power, option);
  const { area, range, wall, most, effects, rebounds, free } = power;
  const level = power.level ?? usable.level ?? levelOf(user.creature);
  const found = estimatePower(rules, user.creature, usable);
  const estimate = found?.use === 'attack' ? found : null;
  const worthOf = (creature: Creature): number => {
    const { damage = 1, share = 0 } = estimate ? rules.derived.impactOfPower(creature, estimate, false) : {};
    return ANY_ENEMY + Math.min(creature.hp, damage + share * creature.hp);
  };
  const picksVictims = most !== undefined || free === true || (effects.length > 0 && effects.every(({ on }) => on));
  const scene = isOnMap(lineup) ? sceneOf(rules, campaign) : null;
  const token = scene?.tokens.get(userId);
  if (scene && token && area && !wall) {
    const feet = (range && rangeInFeet(range, level, rules.movement.namedRanges)) ?? 0;
    const best = bestLie(
      scene,
      token,
      { ...areaAt(area, level), rebounds },
      feet,
      ({ side, creature, seat }) => {
        if (side !== token.side) return seat?.left ? 0 : worthOf(creature);
        return picksVictims || isDead(rules, creature) ? 0 : -Infinity;
      },
      MOST_AIMS,
    );
    const targetIds = best?.caught.flatMap(({ id, side }) => (side === token.side ? [] : id)) ?? [];
    return { targetIds, place: best ? { mapId: scene.map.id, ...best.lie } : null };
  }
  const battlefield = scene ? createMapBattlefield(rules, campaign) : new Ranks(rules, lineup.fight, lineup.combatants);
  const ground = { ...lineup, rules, battlefield };
  const enemies = lineup.combatants.filter((each) => each.seat.side !== user.seat.side && isStanding(each));
  const reached = enemies.filter(
    ({ creature }) => whyUnreached(ground, user.creature, power, level, creature) === null,
  );
  // With no map the distance is rough, so a spell that falls short is still aimed, and gets a warning.
  const open = (scene || reached.length > 0 ? reached : enemies).toSorted(
    (a, b) => worthOf(b.creature) - worthOf(a.creature),
  );
  const count = Math.max(1, estimate ? numberCaught(estimate, open.length) : area ? roomIn(area, level) : Infinity);
  const beside = (some: readonly Combatant[]): Combatant[] =>
    area && !wall && !picksVictims ? friendsInTheWay(ground, user, some, area, power.isSpell ?? false) : [];
  const clear = open.filter((each) => beside([each]).length === 0);
  const caught = (clear.length > 0 ? clear : open).slice(0, count);
  return { targetIds: [...caught, ...beside(caught)].map(({ creature }) => creature.id) };
}
