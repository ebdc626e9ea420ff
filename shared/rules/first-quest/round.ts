import type { Foe } from '../../campaign/creature';
import type { Opening } from '../../campaign/encounter';
import type { Side } from '../../campaign/fields';
import { isCaughtOut, SIDES, surprisePhases } from '../core/surprise';
import type { Battle, Combatant, Lineup, Phase } from '../ruleset';
import { isStanding } from '../../combat/lineup';
import { modifiersOn, valuesOf } from '../../effects/traits';
import { capitalised } from '../../words';
import { explainModifiers, sumOf } from '../core/d20';
import { traitsOf } from './traits';

export const SURPRISE = { chance: 3, sides: 10 } as const;
const INITIATIVE_DIE = 10;

/** Only an ambush can surprise. A band is as quiet as its noisiest member, and as alert as its keenest. */
function surpriseChances({ ambush, chances }: Opening, foes: readonly Foe[]): Record<Side, number> {
  const stealth = foes.length > 0 ? Math.min(...foes.map(({ monster }) => monster.surprise?.ambush ?? 0)) : 0;
  const alertness = Math.max(0, ...foes.map(({ monster }) => monster.surprise?.alert ?? 0));
  return {
    party: chances.party ?? (ambush === 'monsters' ? SURPRISE.chance + stealth : 0),
    monsters: chances.monsters ?? (ambush === 'party' ? Math.max(0, SURPRISE.chance - alertness) : 0),
  };
}

export const surpriseRules = { surpriseDie: SURPRISE.sides, surpriseChances };

/** A side has the best bonus of any of its members, or failing that the worst penalty. Low wins, so a bonus comes off. */
function initiativeBonus({ combatants }: Battle, side: Side): number {
  const bonuses = combatants
    .filter((each) => each.seat.side === side && isStanding(each))
    .map(({ creature }) => sumOf(modifiersOn(traitsOf(creature), 'initiative')));
  return Math.max(0, ...bonuses) || Math.min(0, ...bonuses);
}

function rollInitiative(battle: Battle): void {
  const typed = battle.hand.nextIsTyped;
  const bonuses = { party: initiativeBonus(battle, 'party'), monsters: initiativeBonus(battle, 'monsters') };
  const shown = (side: Side, total: number): string =>
    `${side} ${total + bonuses[side]}${explainModifiers([{ label: 'for speed', value: -bonuses[side] }])}`;
  let ties = '';
  for (;;) {
    const party = battle.hand.roll(INITIATIVE_DIE) - bonuses.party;
    const monsters = battle.hand.roll(INITIATIVE_DIE) - bonuses.monsters;
    if (party === monsters) {
      ties += `tied at ${party}, then `;
      continue;
    }
    battle.fight.initiative = { party, monsters };
    battle.log?.({
      who: `Round ${battle.fight.round}:`,
      did: party < monsters ? 'the party goes first' : 'the monsters go first',
      why: `${typed ? 'table ' : ''}d10, low wins: ${ties}${shown('party', party)}, ${shown('monsters', monsters)}`,
    });
    return;
  }
}

const DECLARE: Phase = { id: 'declare', label: 'Declare', hint: 'Settle the monsters’ plan, then hear each player’s.' };
const INITIATIVE: Phase = {
  id: 'initiative',
  label: 'Initiative',
  hint: 'A d10 for each side; the lower goes first.',
  roll: { label: 'Roll initiative', dice: 'party d10, monsters d10', make: rollInitiative },
};
const ATTACKS: Record<Side, Phase> = {
  party: { id: 'party', label: 'Party', hint: 'Type each player’s d20, or roll for them.', side: 'party' },
  monsters: { id: 'monsters', label: 'Monsters', hint: 'Each monster attacks its target.', side: 'monsters' },
};

const paceOf = ({ creature }: Combatant): string | undefined => valuesOf(traitsOf(creature), 'acts')[0];

/** A phase of their own for those of a side who always act first or last, if there are any. */
function outOfOrder({ fight, combatants }: Lineup, side: Side, pace: 'first' | 'last'): Phase[] {
  const id = `${side}-${pace}`;
  const includes = (combatant: Combatant): boolean => paceOf(combatant) === pace;
  if (fight.phase !== id && !combatants.some((each) => each.seat.side === side && isStanding(each) && includes(each)))
    return [];
  return [{ id, label: capitalised(pace), hint: `Those who always act ${pace}.`, side, includes }];
}

export function phases(lineup: Lineup): Phase[] {
  const { initiative } = lineup.fight;
  const order = initiative && initiative.monsters < initiative.party ? SIDES.toReversed() : SIDES;
  const acting = order.filter((side) => !isCaughtOut(lineup, side));
  return [
    ...surprisePhases(lineup, surpriseRules),
    DECLARE,
    ...(acting.length === SIDES.length ? [INITIATIVE] : []),
    ...acting.flatMap((side) => outOfOrder(lineup, side, 'first')),
    ...acting.map((side): Phase => ({ ...ATTACKS[side], includes: (combatant) => paceOf(combatant) === undefined })),
    ...acting.flatMap((side) => outOfOrder(lineup, side, 'last')),
  ];
}
