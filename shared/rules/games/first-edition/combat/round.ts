import { commitAll, findCombatant, isStanding } from '../../../../engine/combat/lineup';
import { SIDES, withSurprise } from '../../../../engine/combat/surprise';
import type { Side } from '../../../../model/fields';
import type { CombatRules, Phase } from '../../../api/combat';
import type { Combatant, FightContext, Lineup } from '../../../api/context';
import type { Ruleset } from '../../../api/ruleset';
import { DECLARE, initiativePhase, type InitiativeRule, sideTurns } from '../../../kit/side-round';
import { weaponOf } from '../items/weapons';
import { EARLY_SPELLS, LATE_SPELLS } from '../magic/casting-time';
import type { FirstEditionParts } from '../parts';
import { reactionAdjustment } from '../party/scores';
import { createMorale } from './morale';
import { createSurprisePhases, freeSegments } from './surprise';

const INITIATIVE: InitiativeRule = { die: 6, first: 'high', ties: 'together' };

/** A combatant's target, if that target has the slower weapon of the two. */
function slowerTargetOf({ derived }: Ruleset, lineup: Lineup, { seat, creature }: Combatant): Combatant | undefined {
  const speed = seat.acted || seat.intent !== null ? 0 : derived.profile(creature).weaponSpeed;
  const target = speed > 0 ? findCombatant(lineup, seat.targetId) : undefined;
  return target && isStanding(target) && speed < derived.profile(target.creature).weaponSpeed ? target : undefined;
}

function isTied({ fight: { initiative } }: Lineup): boolean {
  return initiative !== null && initiative.party === initiative.monsters;
}

function hasQuick(rules: Ruleset, lineup: Lineup, side: Side): boolean {
  return lineup.combatants.some(
    (each) => each.seat.side === side && each.seat.committed && slowerTargetOf(rules, lineup, each),
  );
}

function quickPhase(rules: Ruleset, lineup: Lineup, side: Side): Phase {
  return {
    id: `${side}-quick`,
    label: 'Quicker',
    hint: 'On a tie, the quicker weapon lands first.',
    side,
    isDue: () => hasQuick(rules, lineup, side),
    includes: (combatant) => slowerTargetOf(rules, lineup, combatant) !== undefined,
    after(context) {
      if (side === 'monsters' || !hasQuick(rules, context, 'monsters')) commitAll(context);
    },
  };
}

/** On a tie, one who faces a quicker weapon strikes only if still able to after it has landed. */
function settleTie(context: FightContext): void {
  if (!isTied(context)) return;
  const slower = context.combatants.flatMap(
    (each) => (each.seat.committed && slowerTargetOf(context.rules, context, each)) || [],
  );
  for (const { seat } of slower) seat.committed = false;
}

export function createRound(
  parts: FirstEditionParts,
): Pick<CombatRules, 'phases' | 'surprisePhases' | 'weaponSpeedOf' | 'reactionOf'> {
  const { house, index } = parts;
  const start = [DECLARE, { ...initiativePhase(INITIATIVE), after: settleTie }, EARLY_SPELLS];
  const end = [LATE_SPELLS, createMorale(parts)];
  return {
    surprisePhases: createSurprisePhases(parts),
    reactionOf: (creature) =>
      reactionAdjustment(house, creature) + (index.feature(creature, 'quick-reaction')?.value ?? 0),
    weaponSpeedOf: (attack) => (attack.ranged ? undefined : weaponOf(house, attack)?.speed),
    phases(rules, lineup) {
      const quick = isTied(lineup) ? SIDES.map((side) => quickPhase(rules, lineup, side)) : [];
      const round = freeSegments(rules, lineup).concat(start, quick, sideTurns(rules, lineup, INITIATIVE), end);
      return withSurprise(rules, lineup, round);
    },
  };
}
