import { FISTS as BARE_HANDS } from '../../../../model/content/item';
import { levelOf } from '../../../../engine/effects/use';
import { type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import type { Effect } from '../../../../model/content/effect';
import { type Attack, countsAs, type Routine } from '../../../../model/content/monster';
import type { House } from '../../../api/game';
import { isLycanthrope } from './monsters';
import { FISTS, LYCANTHROPES, POISON, RATS, STINGS } from './house-rules';

const isPoison = ({ tags = [] }: Effect): boolean => tags.includes('poison') && !tags.includes('disease');

const STINGER: Effect = { name: `stinger (${STINGS.label})`, damage: '1' };
const BEE_DIES: Effect = { name: 'its own sting', on: 'self', kills: true };
const BLOOD_DRAIN: Effect = {
  name: STINGS.label,
  condition: { name: 'drained by a stirge', eachRound: '1d3', stacks: true },
};

function alteredRiders(foe: Foe, given: readonly Effect[], house: House): readonly Effect[] {
  const { monster } = foe;
  // `spreadDisease` rolls for these bites after the hit.
  if (house.on(RATS.id) && countsAs(monster, 'giant rat')) return [];
  if (house.on(LYCANTHROPES.id) && isLycanthrope(foe)) return [];
  if (house.on(STINGS.id) && countsAs(monster, 'stirge')) return [BLOOD_DRAIN];
  const riders =
    house.on(STINGS.id) && countsAs(monster, 'bee')
      ? [...given.filter((effect) => isPoison(effect) && effect.save), STINGER, BEE_DIES]
      : given;
  if (!house.on(POISON.id) || !riders.some(isPoison)) return riders;
  return riders.map((effect) => {
    const { tags, saveBonus } = effect;
    if (!isPoison(effect)) return effect;
    return { name: POISON.label, tags, save: 'negates', damage: String(levelOf(foe)), ...(saveBonus && { saveBonus }) };
  });
}

function alteredAttack(creature: Creature, attack: Attack, house: House): Attack {
  if (isFoe(creature)) {
    const { onHit = [], tags } = attack;
    const riders = alteredRiders(creature, onHit, house);
    if (riders === onHit) return attack;
    // The rules give a stirge no bonus for its first dive.
    const kept = riders.includes(BLOOD_DRAIN) ? tags?.filter((tag) => tag !== 'diving') : tags;
    return { ...attack, onHit: [...riders], tags: kept };
  }
  const bare = house.on(FISTS.id) && attack.base === BARE_HANDS && creature.stats.damage === undefined;
  return bare ? { ...attack, name: FISTS.label.toLowerCase(), damage: '1' } : attack;
}

/** Applies the rules for fists, poison, stings and diseased bites to a routine. */
export function applyAttackRules(house: House, creature: Creature, routine: Routine): Routine {
  const isAnyOn = [FISTS, POISON, STINGS, LYCANTHROPES, RATS].some(({ id }) => house.on(id));
  return isAnyOn ? routine.map((attack) => alteredAttack(creature, attack, house)) : routine;
}
