import type { Foe } from '../../campaign/creature';
import type { Opening } from '../../campaign/encounter';
import type { Side } from '../../campaign/fields';
import { isCaughtOut, SIDES, surprisePhases } from '../core/surprise';
import type { Battle, Lineup, Phase } from '../ruleset';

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

function rollInitiative(battle: Battle): void {
  const typed = battle.hand.nextIsTyped;
  const ties: number[] = [];
  for (;;) {
    const party = battle.hand.roll(INITIATIVE_DIE);
    const monsters = battle.hand.roll(INITIATIVE_DIE);
    if (party === monsters) {
      ties.push(party);
      continue;
    }
    battle.fight.initiative = { party, monsters };
    battle.log?.({
      who: `Round ${battle.fight.round}:`,
      did: party < monsters ? 'the party goes first' : 'the monsters go first',
      why: `${typed ? 'table ' : ''}d10, low wins: ${ties.map((tie) => `tied at ${tie}, then `).join('')}party ${party}, monsters ${monsters}`,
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

export function phases(lineup: Lineup): Phase[] {
  const { initiative } = lineup.fight;
  const opening = surprisePhases(lineup, surpriseRules);
  const order = initiative && initiative.monsters < initiative.party ? SIDES.toReversed() : SIDES;
  const acting = order.filter((side) => !isCaughtOut(lineup, side)).map((side) => ATTACKS[side]);
  return [...opening, DECLARE, ...(acting.length === SIDES.length ? [INITIATIVE] : []), ...acting];
}
