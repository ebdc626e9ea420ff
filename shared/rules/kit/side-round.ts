import { capitalised, signed } from '../../base/words';
import { explainModifiers } from '../../engine/combat/d20';
import { commitAll, isStanding } from '../../engine/combat/lineup';
import { SIDES, sidesActing, withSurprise } from '../../engine/combat/surprise';
import { modifiersOn } from '../../engine/effects/traits';
import type { Fight } from '../../model/campaign/fight';
import type { Side } from '../../model/fields';
import type { CombatRules, Phase } from '../api/combat';
import type { Combatant, FightContext, Lineup } from '../api/context';
import type { Ruleset } from '../api/ruleset';

/* The round of a game in which each side rolls one die for initiative. */

export interface InitiativeRule {
  readonly die: number;
  readonly first: 'high' | 'low';
  readonly ties: 'reroll' | 'together';
}

export const DECLARE: Phase = {
  id: 'declare',
  label: 'Declare',
  hint: 'Settle the monsters’ plan, then hear each player’s.',
};

const TURNS: Record<Side, Phase> = {
  party: { id: 'party', label: 'Party', hint: 'Type each player’s d20, or roll for them.', side: 'party' },
  monsters: { id: 'monsters', label: 'Monsters', hint: 'Each monster attacks its target.', side: 'monsters' },
};

const PARTY_FIRST = [TURNS.party, TURNS.monsters];
const MONSTERS_FIRST = [TURNS.monsters, TURNS.party];
const OUT_OF_TURN = new Set<string | null>(['party-first', 'monsters-first', 'party-last', 'monsters-last']);

const signOf = ({ first }: InitiativeRule): number => (first === 'high' ? 1 : -1);

/** A side has the best bonus of any of its members, or failing that the worst penalty. */
function bonusOf({ rules, combatants }: FightContext, rule: InitiativeRule, side: Side): number {
  const bonuses = combatants
    .filter((each) => each.seat.side === side && isStanding(each))
    .map(({ creature }) => rules.derived.status(creature).initiativeBonus);
  return signOf(rule) * (Math.max(0, ...bonuses) || Math.min(0, ...bonuses)) + 0;
}

function shown(total: number, bonus: number): string {
  return `${total - bonus}${explainModifiers([{ label: 'for speed', value: bonus }])}`;
}

/** Names the referee's modifiers among those that the sides' bonuses are taken from. */
function houseNote({ rules: { house, traitsOf }, combatants }: FightContext): string {
  const own = combatants
    .filter(isStanding)
    .flatMap(({ creature }) => modifiersOn(house.modifiersFor(creature, traitsOf(creature)), 'initiative'));
  const named = new Set(own.map(({ label, value }) => `with ${signed(value)} ${label}`));
  return named.size > 0 ? ` (${[...named].join(', ')})` : '';
}

function rollInitiative(context: FightContext, rule: InitiativeRule): void {
  const { die, first, ties } = rule;
  const typed = context.rollerDice.nextIsTyped;
  const { altersInitiative } = context.rules.derived.summary(context);
  const ours = altersInitiative ? bonusOf(context, rule, 'party') : 0;
  const theirs = altersInitiative ? bonusOf(context, rule, 'monsters') : 0;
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
    const winner = monstersWin(rule, context.fight) ? 'the monsters go first' : 'the party goes first';
    context.log?.({
      kind: 'initiative',
      who: `Round ${context.fight.round}:`,
      did: party === monsters ? 'both sides act at once' : winner,
      why: `${typed ? 'real ' : ''}d${die}, ${first} wins: ${tied}party ${shown(party, ours)}, monsters ${shown(monsters, theirs)}${altersInitiative ? houseNote(context) : ''}`,
    });
    return;
  }
}

export function initiativePhase(rule: InitiativeRule): Phase {
  const { die, first } = rule;
  return {
    id: 'initiative',
    label: 'Initiative',
    hint: `A d${die} for each side; the ${first}er goes first.`,
    roll: {
      label: 'Roll initiative',
      dice: `party d${die}, monsters d${die}`,
      make: (context) => rollInitiative(context, rule),
    },
  };
}

function monstersWin(rule: InitiativeRule, { initiative }: Fight): boolean {
  return initiative !== null && signOf(rule) * (initiative.monsters - initiative.party) > 0;
}

/** Adds a turn before the others for those who always act first, and one after them for those who always act last. */
function withTurnsOutOfOrder({ derived }: Ruleset, { fight, combatants }: Lineup, turns: readonly Phase[]): Phase[] {
  return (['first', 'in turn', 'last'] as const).flatMap((pace) => {
    const includes = ({ creature }: Combatant): boolean => derived.status(creature).pace === pace;
    if (pace === 'in turn') return turns.map((turn) => ({ ...turn, includes }));
    return turns.flatMap(({ side }) => {
      const id = `${side}-${pace}`;
      const isTaken =
        id === fight.phase || combatants.some((each) => each.seat.side === side && isStanding(each) && includes(each));
      return isTaken ? { id, label: capitalised(pace), hint: `Those who always act ${pace}.`, side, includes } : [];
    });
  });
}

/** The turns of the sides that act, in the order of the initiative rolled. */
export function sideTurns(rules: Ruleset, lineup: Lineup, rule: InitiativeRule, acting = SIDES): readonly Phase[] {
  const both = monstersWin(rule, lineup.fight) ? MONSTERS_FIRST : PARTY_FIRST;
  const turns = acting.length === SIDES.length ? both : both.filter(({ side }) => side === acting[0]);
  const isPlain = !rules.derived.summary(lineup).altersInitiative && !OUT_OF_TURN.has(lineup.fight.phase);
  return isPlain ? turns : withTurnsOutOfOrder(rules, lineup, turns);
}

/** A round that a surprised side loses the whole of. `withMorale` puts the morale phase among the sides' turns. */
export function classicRound(
  rule: InitiativeRule,
  withMorale: (turns: readonly Phase[]) => readonly Phase[],
): CombatRules['phases'] {
  const initiative = initiativePhase(rule);
  const roundOf = (turns: readonly Phase[], bothAct = true): readonly Phase[] => [
    DECLARE,
    ...(bothAct ? [initiative] : []),
    ...withMorale(turns),
  ];
  const [partyFirst, monstersFirst] = [roundOf(PARTY_FIRST), roundOf(MONSTERS_FIRST)];
  return (rules, lineup) => {
    const acting = sidesActing(lineup);
    const turns = sideTurns(rules, lineup, rule, acting);
    const usual = turns === PARTY_FIRST ? partyFirst : turns === MONSTERS_FIRST ? monstersFirst : undefined;
    return withSurprise(rules, lineup, usual ?? roundOf(turns, acting.length === SIDES.length));
  };
}
