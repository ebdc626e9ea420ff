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
import { createSurprisePhases, freeSegments, otherSide } from './surprise';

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

/**
 * Whether its weapon lands before the spell that its target has begun. On a tie the speed factor is set against the
 * casting time, and for one who lost the initiative, the difference between the speed factor and its side's die.
 */
function beatsSpell({ derived }: Ruleset, { fight }: Lineup, { seat, creature }: Combatant): boolean {
  const { initiative, seats } = fight;
  const casting = seat.acted || seat.intent !== null ? undefined : seats[seat.targetId ?? '']?.casting;
  if (casting === undefined || initiative === null) return false;
  const [own, theirs] = [initiative[seat.side], initiative[otherSide(seat.side)]];
  const speed = derived.profile(creature).weaponSpeed;
  return speed > 0 && own <= theirs && (own === theirs ? speed : Math.abs(speed - own)) < casting.segments;
}

function spellBeatingPhase(rules: Ruleset, lineup: Lineup, side: Side): Phase {
  const includes = (combatant: Combatant): boolean => beatsSpell(rules, lineup, combatant);
  return {
    id: `${side}-before-spells`,
    label: 'Quick blows',
    hint: 'These weapons are quicker than the spells that their targets have begun.',
    side,
    isDue: () => lineup.combatants.some((each) => each.seat.side === side && isStanding(each) && includes(each)),
    includes,
  };
}

const isCasting = ({ seat }: Combatant): boolean => seat.casting !== undefined;

export function createRound(
  parts: FirstEditionParts,
): Pick<CombatRules, 'phases' | 'surprisePhases' | 'weaponSpeedOf' | 'reactionOf'> {
  const { house, index } = parts;
  const start = [DECLARE, { ...initiativePhase(INITIATIVE), after: settleTie }];
  const end = [LATE_SPELLS, createMorale(parts)];
  return {
    surprisePhases: createSurprisePhases(parts),
    reactionOf: (creature) =>
      reactionAdjustment(house, creature) + (index.feature(creature, 'quick-reaction')?.value ?? 0),
    weaponSpeedOf: (attack) => (attack.ranged ? undefined : weaponOf(house, attack)?.speed),
    phases(rules, lineup) {
      const quick = isTied(lineup) ? SIDES.map((side) => quickPhase(rules, lineup, side)) : [];
      const mayBeatSpells =
        lineup.combatants.some(isCasting) || lineup.fight.phase?.endsWith('-before-spells') === true;
      const first = mayBeatSpells ? SIDES.map((side) => spellBeatingPhase(rules, lineup, side)) : [];
      const round = freeSegments(rules, lineup).concat(
        start,
        first,
        EARLY_SPELLS,
        quick,
        sideTurns(rules, lineup, INITIATIVE),
        end,
      );
      return withSurprise(rules, lineup, round);
    },
  };
}
