import { recalled } from '../../../engine/combat/recall';
import { isCaughtOut, surprisePhases, type SurpriseRules } from '../../../engine/combat/surprise';
import { type Character, isFoe } from '../../../model/campaign/creature';
import type { Side } from '../../../model/fields';
import type { CombatRules, Phase } from '../../api/combat';
import type { FightContext, Lineup } from '../../api/context';
import type { GameParts, House } from '../../api/game';
import { phaseJoiner } from '../../kit/phase-list';
import { dungeonCheck } from '../../kit/skill-chance';
import { statedMoralePhases } from '../../kit/stated-morale';
import { rollUnder, termsOf } from './test';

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

const alertnessOf = recalled((character: Character, parts: GameParts) =>
  termsOf(parts, { character, ability: 'wis', against: null, ruling: {}, on: 'initiative' }),
);

function rollInitiative(parts: GameParts, context: FightContext): void {
  for (const { seat, creature } of context.combatants) {
    if (isFoe(creature) || creature.hp <= 0) continue;
    const { passed, why } = rollUnder(context, creature, alertnessOf(creature, parts));
    seat.early = passed;
    context.log?.({ who: creature.name, did: passed ? 'acts before' : 'acts after', what: 'the monsters', why });
  }
}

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

const NO_PHASES: readonly Phase[] = [];
/** By whether anybody is quick, and then whether anybody is slow. */
const TURNS = [
  [[MONSTERS], [MONSTERS, LATE]],
  [
    [EARLY, MONSTERS],
    [EARLY, MONSTERS, LATE],
  ],
] as const;

export function createRound(parts: GameParts): SurpriseRules & Pick<CombatRules, 'phases'> {
  const surprise = createSurprise(parts.house);
  const initiative: Phase = {
    id: 'initiative',
    label: 'Initiative',
    hint: 'Each character tests WIS, once for the whole fight.',
    roll: { label: 'Roll initiative', dice: 'each player’s d20', make: (context) => rollInitiative(parts, context) },
  };
  const opening = [initiative];
  const morale = statedMoralePhases(parts.traitsOf);
  const join = phaseJoiner();

  function phases(lineup: Lineup): readonly Phase[] {
    const { round, surprised } = lineup.fight;
    let [early, late, tested] = [false, false, round > 1];
    for (const { seat } of lineup.combatants) {
      if (seat.side !== 'party') continue;
      early ||= seat.early === true;
      late ||= seat.early !== true;
      tested ||= seat.early !== null;
    }
    const all: readonly Phase[] = TURNS[early || !tested ? 1 : 0][late || !tested ? 1 : 0];
    const turns =
      round > 1 || surprised.length === 0 ? all : all.filter(({ side = 'party' }) => !isCaughtOut(lineup, side));
    return join(surprisePhases(lineup, surprise), round === 1 ? opening : NO_PHASES, turns, morale(lineup));
  }
  return { ...surprise, phases };
}
