import { isFoe } from '../../campaign/creature';
import type { Opening } from '../../campaign/encounter';
import type { Side } from '../../campaign/fields';
import { isCaughtOut, surprisePhases } from '../core/surprise';
import type { Battle, Lineup, Phase } from '../ruleset';
import { rollTest } from './test';

export const SURPRISE = { chance: 2, sides: 6 } as const;

/** Both sides roll, except one that lies in wait. */
function surpriseChances({ ambush, chances }: Opening): Record<Side, number> {
  const chanceOf = (side: Side): number => chances[side] ?? (ambush === side ? 0 : SURPRISE.chance);
  return { party: chanceOf('party'), monsters: chanceOf('monsters') };
}

export const surpriseRules = { surpriseDie: SURPRISE.sides, surpriseChances };

function rollInitiative(battle: Battle): void {
  for (const { seat, creature } of battle.combatants) {
    if (isFoe(creature) || creature.hp <= 0) continue;
    const { passed, why } = rollTest(battle, {
      character: creature,
      ability: 'wis',
      against: null,
      ruling: {},
      on: 'initiative',
    });
    seat.early = passed;
    battle.log?.({ who: creature.name, did: passed ? 'acts before' : 'acts after', what: 'the monsters', why });
  }
}

const INITIATIVE: Phase = {
  id: 'initiative',
  label: 'Initiative',
  hint: 'Each character tests WIS, once for the whole fight.',
  roll: { label: 'Roll initiative', dice: 'each player’s d20', make: rollInitiative },
};
const EARLY: Phase = {
  id: 'early',
  label: 'Quick',
  hint: 'Those who passed their WIS test act.',
  side: 'party',
  includes: ({ seat }) => seat.early === true,
};
const MONSTERS: Phase = {
  id: 'monsters',
  label: 'Monsters',
  hint: 'Each target tests DEX to avoid the blow.',
  side: 'monsters',
};
const LATE: Phase = {
  id: 'late',
  label: 'Slow',
  hint: 'Those who failed their WIS test act.',
  side: 'party',
  includes: ({ seat }) => seat.early !== true,
};

export function phases(lineup: Lineup): Phase[] {
  const party = lineup.combatants.filter(({ seat }) => seat.side === 'party');
  const untested = lineup.fight.round === 1 && party.every(({ seat }) => seat.early === null);
  const turns = [EARLY, MONSTERS, LATE].filter(
    ({ side = 'party', includes }) => !isCaughtOut(lineup, side) && (untested || !includes || party.some(includes)),
  );
  return [...surprisePhases(lineup, surpriseRules), ...(lineup.fight.round === 1 ? [INITIATIVE] : []), ...turns];
}
