import { hasCondition, removeCondition, setCondition } from '../../../engine/effects/conditions';
import { type Creature, type Foe, isFoe } from '../../../model/campaign/creature';
import { countsAs } from '../../../model/content/monster';
import type { CombatRules } from '../../api/combat';
import type { RollContext, RulesContext } from '../../api/context';
import type { House } from '../../api/game';
import { interrupt } from './casting-time';
import { DYING, LAST_STAND } from './conditions';
import { time } from './time';

export const DEAD_AT = -10;
const RELENTLESS_TO = 7;

/** A boar's points below zero are shown as a last few hit points. */
function fightsOn(context: RollContext, foe: Foe, left: number): boolean {
  if (left <= -RELENTLESS_TO || !countsAs(foe.monster, 'relentless') || hasCondition(foe, LAST_STAND)) return false;
  const rounds = context.dice.roll(4) + 1;
  foe.hp = RELENTLESS_TO + left;
  setCondition(foe, { name: LAST_STAND, rounds });
  context.log?.({
    who: foe.name,
    did: 'fights on',
    what: `for ${rounds} rounds`,
    why: `1d4+1, unless ${foe.hp} more damage brings it to −${RELENTLESS_TO}`,
  });
  return true;
}

export function woundsUnder(house: House): Pick<CombatRules, 'deadAt' | 'harm' | 'heal'> {
  const deadAt = house.deadAt(DEAD_AT);
  return {
    deadAt,
    harm(context: RollContext & Partial<Pick<RulesContext, 'fight'>>, creature: Creature, damage: number) {
      const before = creature.hp;
      const left = before - damage;
      if (damage > 0) interrupt(context, creature);
      creature.hp = Math.max(isFoe(creature) ? 0 : deadAt, left);
      if (left > 0) return;
      if (isFoe(creature)) {
        if (before > 0) fightsOn(context, creature, left);
      } else if (left <= deadAt && before > deadAt) {
        removeCondition(creature, DYING);
        context.log?.({ who: creature.name, did: 'dies', why: `dead at ${deadAt} hit points` });
      } else if (before > 0) {
        const seat = context.fight?.seats[creature.id];
        // The fallen hold nobody's eye, which a thief's backstab asks about.
        if (seat && !seat.committed) seat.targetId = null;
        setCondition(creature, { name: DYING, rounds: null, eachRound: '1', fresh: true });
        context.log?.({
          who: creature.name,
          did: 'falls, dying',
          why: `at ${left}; dead at ${deadAt}`,
          warning: 'Loses 1 hit point a round until healed or bound. To bind, select the fallen and see Cast or use.',
        });
      }
    },
    heal(context, creature, points) {
      const before = creature.hp;
      creature.hp = Math.max(before, Math.min(creature.maxHp, before + points));
      if (isFoe(creature) || points <= 0) return;
      removeCondition(creature, DYING);
      if (before > 0 || creature.hp <= 0) return;
      const turns = context.dice.roll(6);
      setCondition(creature, { name: 'unconscious', rounds: turns * time.roundsPerTurn });
      context.log?.({ who: creature.name, did: 'stays unconscious', why: `for 1d6 (${turns}) turns (filled in)` });
    },
  };
}
