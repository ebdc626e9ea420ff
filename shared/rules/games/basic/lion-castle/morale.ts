import { canAct, isHelpless, isStanding } from '../../../../engine/combat/lineup';
import { chanceOfHolding, rollMorale } from '../../../../engine/combat/morale';
import { setCondition } from '../../../../engine/effects/conditions';
import { conditionTagged, RUNNING } from '../../../../engine/effects/solo-conditions';
import { type Foe, isFoe } from '../../../../model/campaign/creature';
import type { Phase } from '../../../api/combat';
import type { Combatant, FightContext, Lineup } from '../../../api/context';
import type { Ruleset } from '../../../api/ruleset';
import { FLEEING_BONUS } from './modifiers';
import { MORALE } from './house-rules';

type FoeCombatant = Combatant & { creature: Foe };

const occasionOf = ({ id }: Foe): string => `first blood ${id}`;

function monstersOf(rules: Ruleset, { combatants }: Lineup): FoeCombatant[] {
  return combatants.filter(
    (each): each is FoeCombatant =>
      each.seat.side === 'monsters' && isFoe(each.creature) && isStanding(each) && !isHelpless(each.creature, rules),
  );
}

function isDue({ fight }: Lineup, foe: Foe): boolean {
  const { morale } = foe.monster;
  return (
    foe.hp < foe.maxHp &&
    morale !== undefined &&
    chanceOfHolding(morale) < 1 &&
    !fight.moraleTested?.includes(occasionOf(foe))
  );
}

/**
 * A monster escapes unless a pursuer is at least as fast. At first every character counts as a pursuer, and later only
 * those who target it.
 */
function flee(context: FightContext, { seat, creature }: FoeCombatant, first: boolean): void {
  const { rules, combatants, log } = context;
  const feet = rules.movement.feetPerRound(creature);
  const chasing = combatants.filter(
    (each) => each.seat.side === 'party' && canAct(rules, each) && (first || each.seat.targetId === creature.id),
  );
  const fastest = Math.max(0, ...chasing.map((each) => rules.movement.feetPerRound(each.creature)));
  const why = `${feet} ft a round against ${fastest} (${MORALE.label})`;
  if (feet > fastest) {
    seat.left = 'fled';
    log?.({ kind: 'departure', about: MORALE.id, who: creature.name, did: 'escapes', why });
  } else if (first) {
    setCondition(creature, { name: 'retreating', rounds: null, tags: [RUNNING], traits: { cannotAttack: true } });
    log?.({
      kind: 'movement',
      about: MORALE.id,
      who: creature.name,
      did: 'retreats',
      why: `${why} · a pursuer attacks at +${FLEEING_BONUS}`,
    });
  }
}

const PHASE: Phase = {
  id: 'morale',
  label: 'Morale',
  hint: 'A monster tests its nerve after its first wound. One that is running gets away unless it is a target.',
  isDue: (rules, lineup) =>
    monstersOf(rules, lineup).some(({ creature }) => isDue(lineup, creature) || conditionTagged(creature, RUNNING)),
  roll: {
    label: 'Roll morale',
    dice: '2d6',
    make(context) {
      for (const monster of monstersOf(context.rules, context)) {
        const { creature } = monster;
        if (conditionTagged(creature, RUNNING)) flee(context, monster, false);
        if (!isDue(context, creature)) continue;
        context.fight.moraleTested = [...(context.fight.moraleTested ?? []), occasionOf(creature)];
        if (!rollMorale(context, creature, 0)) flee(context, monster, true);
      }
    },
  },
};

/** Puts this phase before the monsters' turn. It replaces Basic's own morale phase. */
export function withMoraleAtFirstBlood(turns: readonly Phase[]): readonly Phase[] {
  const at = turns.findIndex(({ side }) => side === 'monsters');
  return at < 0 ? turns : turns.toSpliced(at, 0, PHASE);
}
