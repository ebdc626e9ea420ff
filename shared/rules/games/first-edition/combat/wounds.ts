import { counted } from '../../../../base/words';
import { parseDice } from '../../../../dice/parse';
import { roll } from '../../../../dice/roll';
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
/** What the tag `relentless` stands for. */
const RELENTLESS = { to: 7, rounds: '1d4+1' };

/** A boar or a great bear fights on below 0. What it can still take is shown as its hit points. */
function fightsOn(context: RollContext, foe: Foe, left: number): void {
  const limit = foe.monster.fightsOn ?? (countsAs(foe.monster, 'relentless') ? RELENTLESS : undefined);
  if (!limit || left <= -limit.to || hasCondition(foe, LAST_STAND)) return;
  const rounds = Math.max(1, roll(parseDice(limit.rounds), context.dice).total);
  foe.hp = limit.to + left;
  setCondition(foe, { name: LAST_STAND, rounds });
  context.log?.({
    kind: 'condition',
    about: LAST_STAND,
    who: foe.name,
    did: 'fights on',
    what: `for ${counted(rounds, 'round')}`,
    why: `${limit.rounds}, unless ${foe.hp} more damage brings it to −${limit.to}`,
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
      if (!finishes || isFoe(creature)) {
        wounds.harm(context, creature, damage);
        return;
      }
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
