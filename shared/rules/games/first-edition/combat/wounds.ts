import { hasCondition, setCondition } from '../../../../engine/effects/conditions';
import { type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import { countsAs } from '../../../../model/content/monster';
import type { CombatRules } from '../../../api/combat';
import type { RollContext, RulesContext } from '../../../api/context';
import type { GameParts } from '../../../api/game';
import { DYING, dyingAt } from '../../../kit/dying';
import { spoilSpell } from '../magic/casting-time';
import { LAST_STAND } from '../magic/conditions';
import { time } from '../time';

export const DEAD_AT = -10;
const RELENTLESS_TO = 7;

/** A relentless monster, such as a boar, fights on below 0. What it can still take is shown as its hit points. */
function fightsOn(context: RollContext, foe: Foe, left: number): void {
  if (left <= -RELENTLESS_TO || !countsAs(foe.monster, 'relentless') || hasCondition(foe, LAST_STAND)) return;
  const rounds = context.dice.roll(4) + 1;
  foe.hp = RELENTLESS_TO + left;
  setCondition(foe, { name: LAST_STAND, rounds });
  context.log?.({
    kind: 'condition',
    about: LAST_STAND,
    who: foe.name,
    did: 'fights on',
    what: `for ${rounds} rounds`,
    why: `1d4+1, unless ${foe.hp} more damage brings it to −${RELENTLESS_TO}`,
  });
}

/** A fallen character no longer distracts its target, which matters to a backstab in melee. */
function loseTarget({ fight }: RollContext & Partial<Pick<RulesContext, 'fight'>>, { id }: Creature): void {
  const seat = fight?.seats[id];
  if (seat && !seat.committed) seat.targetId = null;
}

function stayUnconscious({ dice, log }: RollContext, creature: Creature): void {
  const turns = dice.roll(6);
  setCondition(creature, { name: 'unconscious', rounds: turns * time.roundsPerTurn });
  log?.({
    kind: 'condition',
    about: 'unconscious',
    who: creature.name,
    did: 'stays unconscious',
    why: `for 1d6 (${turns}) turns`,
  });
}

export function createWounds({ house }: GameParts): Pick<CombatRules, 'deadAt' | 'harm' | 'heal'> {
  const wounds = dyingAt(house, {
    deadAt: DEAD_AT,
    dying: {
      course: { rounds: null, eachRound: '1', fresh: true },
      warning:
        'Loses 1 hit point a round until healed or bound, and any other wound kills. To bind, select the fallen and see Cast or use.',
    },
    onFalls: loseTarget,
    onRevives: stayUnconscious,
    onFoeFalls: fightsOn,
  });
  return {
    ...wounds,
    harm(context, creature, damage, from) {
      if (damage > 0) spoilSpell(context, creature);
      const left = creature.hp - wounds.deadAt;
      // A referee's own rule on death takes the place of this one.
      const finishes = creature.hp <= 0 && damage > 0 && damage < left && from !== DYING && !house.deathNote;
      if (!finishes || isFoe(creature)) return wounds.harm(context, creature, damage);
      context.log?.({
        kind: 'note',
        about: DYING,
        who: creature.name,
        did: 'is wounded while down',
        why: 'that kills',
      });
      wounds.harm(context, creature, left);
    },
  };
}
