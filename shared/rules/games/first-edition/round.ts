import { commitAll, findCombatant, isStanding } from '../../../engine/combat/lineup';
import { recalled, recalledOfAll } from '../../../engine/combat/recall';
import { SIDES } from '../../../engine/combat/surprise';
import type { Side } from '../../../model/fields';
import type { Phase } from '../../api/combat';
import type { Combatant, FightContext, Lineup } from '../../api/context';
import { phaseJoiner } from '../../kit/phase-list';
import { DECLARE, sideRound } from '../../kit/side-round';
import { spellPhases } from './casting-time';
import type { Footing } from './footing';
import { moraleUnder } from './morale';
import { openingPhases } from './surprise';
import { weaponUnder } from './tables/gear';

const NONE: readonly Phase[] = [];

export function phasesUnder(footing: Footing): (lineup: Lineup) => readonly Phase[] {
  const round = sideRound(footing, { die: 6, first: 'high', ties: 'together' });
  const [opening, morale] = [openingPhases(footing), moraleUnder(footing)];

  /** 0 where it is not known. */
  const speedOf = recalled((creature) => {
    const [attack] = footing.attacks.attacksOf(creature);
    return (attack && !attack.ranged ? weaponUnder(footing.house, attack)?.speed : undefined) ?? 0;
  });
  const anyArmed = recalledOfAll((creatures) => creatures.filter((creature) => speedOf(creature) > 0).length > 1);

  /** Its target, if it has the quicker weapon of the two. */
  function outpaced(lineup: Lineup, attacker: Combatant): Combatant | undefined {
    const { seat, creature } = attacker;
    const target = findCombatant(lineup, seat.targetId);
    if (!target || !isStanding(target) || seat.acted || seat.intent !== null) return undefined;
    return speedOf(creature) > 0 && speedOf(creature) < speedOf(target.creature) ? target : undefined;
  }

  const isTied = (lineup: Lineup): boolean => {
    const { initiative } = lineup.fight;
    return initiative !== null && initiative.party === initiative.monsters && anyArmed(lineup);
  };
  const hasQuick = (lineup: Lineup, side: Side): boolean =>
    lineup.combatants.some((each) => each.seat.side === side && each.seat.committed && outpaced(lineup, each));

  function quickPhases(lineup: Lineup): Phase[] {
    return SIDES.filter((side) => lineup.fight.phase === `${side}-quick` || hasQuick(lineup, side)).map((side) => ({
      id: `${side}-quick`,
      label: 'Quicker',
      hint: 'On a tie, the quicker weapon lands first.',
      side,
      includes: (combatant) => outpaced(lineup, combatant) !== undefined,
      after(context) {
        if (side === 'monsters' || !hasQuick(context, 'monsters')) commitAll(context);
      },
    }));
  }

  /** On a tie, one who faces a quicker weapon strikes only if still able to after it has landed. */
  function settleTie(context: FightContext): void {
    if (!isTied(context)) return;
    const slower = context.combatants.flatMap((each) => (each.seat.committed && outpaced(context, each)) || []);
    for (const { seat } of slower) seat.committed = false;
  }

  const initiative: Phase = { ...round.initiative, after: settleTie };
  const start = [DECLARE, initiative];
  const join = phaseJoiner();
  return (lineup) => {
    const { early, late } = spellPhases(lineup);
    const quick = isTied(lineup) ? quickPhases(lineup) : NONE;
    const turns = round.turns(lineup, SIDES);
    return join(
      lineup.fight.round === 1 ? opening(lineup) : NONE,
      start,
      early.length + quick.length + late.length > 0 ? [...early, ...quick, ...turns, ...late] : turns,
      morale(lineup),
    );
  };
}
