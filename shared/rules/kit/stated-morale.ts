import { plural } from '../../base/words';
import { isStanding } from '../../engine/combat/lineup';
import { rollMorale } from '../../engine/combat/morale';
import { hasCondition } from '../../engine/effects/conditions';
import { SCARRED } from '../../engine/effects/regeneration';
import { leads } from '../../engine/monsters/leaders';
import { type Foe, isFoe } from '../../model/campaign/creature';
import type { Monster } from '../../model/content/monster';
import type { Lineup } from '../api/context';
import { type Losses, moralePhase, type MoraleRule } from './morale-phase';

type FleeTrigger = NonNullable<Monster['flees']>['when'];

const FIRST_LOSS = 'the first of them has fallen (filled in)';
const HALF_LOST = 'half of them are gone (filled in)';

const FLEE_TRIGGERS: Record<
  FleeTrigger,
  { readonly says: string; holds(losses: Losses, lineup: Lineup, foe: Foe): boolean }
> = {
  losing: {
    says: 'are losing',
    holds: ({ monsters, monstersLost, party, partyLost }) =>
      2 * monstersLost >= monsters || (4 * monstersLost >= monsters && monstersLost * party > partyLost * monsters),
  },
  'not outnumbering': {
    says: 'do not outnumber the party',
    holds: ({ monsters, monstersLost, party, partyLost }) => monsters - monstersLost <= party - partyLost,
  },
  'leader slain': {
    says: 'have lost their leader',
    holds: (_losses, { combatants }, { monster }) =>
      combatants.some(({ creature }) => isFoe(creature) && leads(creature.monster, monster) && creature.hp <= 0),
  },
  scarred: {
    says: 'are burnt',
    holds: (_losses, { combatants }, { monster }) =>
      combatants.some(
        ({ creature }) => isFoe(creature) && creature.monster.id === monster.id && hasCondition(creature, SCARRED),
      ),
  },
};

function occasionOf({ name, flees }: Monster): string | undefined {
  return flees && `the ${plural(name).toLowerCase()} ${FLEE_TRIGGERS[flees.when].says}`;
}

/** Morale in a game with no rule of its own: a monster runs when its entry says so, or tests the score that it came with. */
const STATED: MoraleRule = {
  dice: 'any morale dice',
  tests: ({ monster }) => monster.flees !== undefined || monster.morale !== undefined,
  occasions(losses, lineup) {
    const { monsters, monstersLost, party, partyLost } = losses;
    if (partyLost === party) return [];
    const occasions = new Set<string>();
    let last: Monster | undefined;
    for (const each of lineup.combatants) {
      const { creature, seat } = each;
      if (!isFoe(creature) || creature.monster === last || seat.side !== 'monsters' || !isStanding(each)) continue;
      last = creature.monster;
      if (last.flees && FLEE_TRIGGERS[last.flees.when].holds(losses, lineup, creature))
        occasions.add(occasionOf(last) ?? '');
      if (last.morale && monstersLost > 0) occasions.add(FIRST_LOSS);
      if (last.morale && monstersLost > 1 && 2 * monstersLost >= monsters) occasions.add(HALF_LOST);
    }
    return [...occasions];
  },
  test(context, foe, _losses, occasion) {
    const { monster } = foe;
    const { chance = 100 } = monster.flees ?? {};
    let why: string | undefined;
    if (occasion === FIRST_LOSS || occasion === HALF_LOST) {
      if (!monster.morale || rollMorale(context, foe, 0)) return null;
    } else if (occasion !== occasionOf(monster)) return null;
    else if (chance < 100) {
      const face = context.rollerDice.roll(100);
      why = `d100 ${face}, they run on ${chance} or less`;
      if (face > chance) {
        context.log?.({ kind: 'morale', success: true, who: plural(monster.name), did: 'stand firm', why });
        return null;
      }
    }
    context.log?.({ kind: 'departure', about: 'fled', who: plural(monster.name), did: 'flee', why });
    return 'flee';
  },
};

export const STATED_MORALE = moralePhase(STATED);
