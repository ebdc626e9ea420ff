import { isSurprised, type SurpriseRules, withSurprise } from '../../../../engine/combat/surprise';
import { isFoe } from '../../../../model/campaign/creature';
import type { Side } from '../../../../model/fields';
import type { CombatRules, Phase } from '../../../api/combat';
import type { FightContext, Lineup } from '../../../api/context';
import type { GameParts, House } from '../../../api/game';
import { dungeonCheck } from '../../../kit/skill-chance';
import { STATED_MORALE } from '../../../kit/stated-morale';
import { rollTest } from './ability-test';

/** Both sides roll, except one that lies in wait. */
function createSurprise(house: House): SurpriseRules {
  const { chance, sides } = dungeonCheck(house, 'surprise');
  return {
    surpriseDie: sides,
    surpriseChances({ ambush, chances }) {
      const chanceOf = (side: Side): number => chances[side] ?? (ambush === side ? 0 : chance);
      return { party: chanceOf('party'), monsters: chanceOf('monsters') };
    },
  };
}

function rollInitiative(context: FightContext): void {
  for (const { seat, creature } of context.combatants) {
    if (isFoe(creature) || creature.hp <= 0) continue;
    const test = { character: creature, ability: 'wis', against: null, ruling: {}, on: 'initiative' } as const;
    const { passed, why } = rollTest(context.rules, context, test);
    seat.early = passed;
    context.log?.({
      kind: 'initiative',
      success: passed,
      who: creature.name,
      did: passed ? 'acts before' : 'acts after',
      what: 'the monsters',
      why,
    });
  }
}

/** Whether any character acts in the early, or the late, phase. Until initiative is rolled, both are due. */
function isAnybodyDue({ fight, combatants }: Lineup, early: boolean): boolean {
  let tested = fight.round > 1;
  for (const { seat } of combatants) {
    if (seat.side !== 'party') continue;
    if ((seat.early === true) === early) return true;
    tested ||= seat.early !== null;
  }
  return !tested;
}

const INITIATIVE: Phase = {
  id: 'initiative',
  label: 'Initiative',
  hint: 'Each character tests WIS, once for the whole fight.',
  roll: { label: 'Roll initiative', dice: 'each player’s d20', make: rollInitiative },
};
const EARLY: Phase = {
  id: 'early',
  label: 'Won initiative',
  hint: 'Those who passed their WIS test act.',
  side: 'party',
  isDue: (_rules, lineup) => isAnybodyDue(lineup, true),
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
  label: 'Lost initiative',
  hint: 'Those who failed their WIS test act.',
  side: 'party',
  isDue: (_rules, lineup) => isAnybodyDue(lineup, false),
  includes: ({ seat }) => seat.early !== true,
};

const ROUND = [EARLY, MONSTERS, LATE, STATED_MORALE];

export function createRound(parts: GameParts): SurpriseRules & Pick<CombatRules, 'phases'> {
  return {
    ...createSurprise(parts.house),
    phases(rules, lineup) {
      if (lineup.fight.round > 1) return ROUND;
      return withSurprise(rules, lineup, [
        INITIATIVE,
        ...ROUND.filter(({ side }) => !side || !isSurprised(lineup, side)),
      ]);
    },
  };
}
