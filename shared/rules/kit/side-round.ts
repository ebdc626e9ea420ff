import { capitalised, signed } from '../../base/words';
import { explainModifiers, sumOf } from '../../engine/combat/d20';
import { commitAll, isStanding } from '../../engine/combat/lineup';
import { recalled, recalledOfAll } from '../../engine/combat/recall';
import { SIDES } from '../../engine/combat/surprise';
import { modifiersOn, valuesOf } from '../../engine/effects/traits';
import type { Side } from '../../model/fields';
import type { Phase } from '../api/combat';
import type { Combatant, FightContext, Lineup } from '../api/context';
import type { GameParts } from '../api/game';

export interface InitiativeRule {
  readonly die: number;
  readonly first: 'high' | 'low';
  readonly ties: 'reroll' | 'together';
}

export interface SideRound {
  readonly initiative: Phase;
  /** The turns of the sides that act, in the order of the initiative rolled, with those who are always first or last. */
  turns(lineup: Lineup, acting: readonly Side[]): readonly Phase[];
}

export const DECLARE: Phase = {
  id: 'declare',
  label: 'Declare',
  hint: 'Settle the monsters’ plan, then hear each player’s.',
};

const ATTACKS: Record<Side, Phase> = {
  party: { id: 'party', label: 'Party', hint: 'Type each player’s d20, or roll for them.', side: 'party' },
  monsters: { id: 'monsters', label: 'Monsters', hint: 'Each monster attacks its target.', side: 'monsters' },
};

const PLAIN = [
  [ATTACKS.party, ATTACKS.monsters],
  [ATTACKS.monsters, ATTACKS.party],
] as const;

function shown(total: number, bonus: number): string {
  return `${total - bonus}${explainModifiers([{ label: 'for speed', value: bonus }])}`;
}

/** The parts of a round in a game where each side rolls one die for initiative. */
export function sideRound({ house, traitsOf }: GameParts, { die, first, ties }: InitiativeRule): SideRound {
  const better = first === 'high' ? 1 : -1;
  const paceOf = recalled((creature) => valuesOf(traitsOf(creature), 'acts')[0] ?? 'in turn');
  const speedOf = recalled((creature) => sumOf(modifiersOn(traitsOf(creature), 'initiative')));
  const anyHasPace = recalledOfAll((creatures) => creatures.some((creature) => paceOf(creature) !== 'in turn'));
  const anyHasSpeed = recalledOfAll((creatures) => creatures.some((creature) => speedOf(creature) !== 0));
  const includes = ({ creature }: Combatant): boolean => paceOf(creature) === 'in turn';

  /** A side has the best bonus of any of its members, or failing that the worst penalty. */
  function bonusOf(context: FightContext, side: Side): number {
    if (!anyHasSpeed(context)) return 0;
    const bonuses = context.combatants
      .filter((each) => each.seat.side === side && isStanding(each))
      .map(({ creature }) => speedOf(creature));
    return better * (Math.max(0, ...bonuses) || Math.min(0, ...bonuses)) + 0;
  }

  /** Names the referee's modifiers among those that the sides' bonuses are taken from. */
  function houseNote({ combatants }: Lineup): string {
    const own = combatants
      .filter(isStanding)
      .flatMap(({ creature }) => modifiersOn(house.modifiersFor(creature, traitsOf(creature)), 'initiative'));
    const named = new Set(own.map(({ label, value }) => `with ${signed(value)} ${label}`));
    return named.size > 0 ? ` (${[...named].join(', ')})` : '';
  }

  function rollInitiative(context: FightContext): void {
    const typed = context.rollerDice.nextIsTyped;
    const ours = bonusOf(context, 'party');
    const theirs = bonusOf(context, 'monsters');
    let tied = '';
    for (;;) {
      const party = context.rollerDice.roll(die) + ours;
      const monsters = context.rollerDice.roll(die) + theirs;
      if (party === monsters && ties === 'reroll') {
        if (context.log) tied += `tied at ${party}, then `;
        continue;
      }
      context.fight.initiative = { party, monsters };
      if (party === monsters) commitAll(context);
      const winner = better * (party - monsters) > 0 ? 'the party goes first' : 'the monsters go first';
      context.log?.({
        who: `Round ${context.fight.round}:`,
        did: party === monsters ? 'both sides act at once' : winner,
        why: `${typed ? 'table ' : ''}d${die}, ${first} wins: ${tied}party ${shown(party, ours)}, monsters ${shown(monsters, theirs)}${houseNote(context)}`,
      });
      return;
    }
  }

  function outOfOrder(side: Side, pace: 'first' | 'last'): Phase {
    const includes = (combatant: Combatant): boolean => paceOf(combatant.creature) === pace;
    return { id: `${side}-${pace}`, label: capitalised(pace), hint: `Those who always act ${pace}.`, side, includes };
  }

  const everyTurn = (sides: readonly Side[]): Phase[] => [
    ...sides.map((side) => outOfOrder(side, 'first')),
    ...sides.map((side) => ({ ...ATTACKS[side], includes })),
    ...sides.map((side) => outOfOrder(side, 'last')),
  ];
  const paced = [everyTurn(SIDES), everyTurn(SIDES.toReversed())] as const;

  function isTaken({ fight, combatants }: Lineup, { id, side, includes }: Phase): boolean {
    if (id === side || id === fight.phase) return true;
    return combatants.some((each) => each.seat.side === side && isStanding(each) && includes?.(each));
  }

  return {
    initiative: {
      id: 'initiative',
      label: 'Initiative',
      hint: `A d${die} for each side; the ${first}er goes first.`,
      roll: { label: 'Roll initiative', dice: `party d${die}, monsters d${die}`, make: rollInitiative },
    },
    turns(lineup, acting) {
      const { initiative } = lineup.fight;
      const reversed = initiative !== null && better * (initiative.monsters - initiative.party) > 0;
      if (lineup.company === undefined)
        return paced[reversed ? 1 : 0].filter(
          (phase) => acting.some((side) => side === phase.side) && isTaken(lineup, phase),
        );
      // To the simulator, a turn that nobody takes costs less than asking whether anybody will.
      const turns = (anyHasPace(lineup) ? paced : PLAIN)[reversed ? 1 : 0];
      return acting.length === SIDES.length ? turns : turns.filter((phase) => phase.side === acting[0]);
    },
  };
}
