import type { Side } from '../../campaign/fields';
import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import type { Battle, CombatRules, Lineup, Phase } from '../ruleset';
import type { Foe } from '../../campaign/creature';
import type { Opening } from '../../campaign/encounter';
import { recalledOfAll } from '../../combat/recall';
import { houseOf } from '../../house/guise';
import type { House } from '../game';

export type SurpriseRules = Pick<CombatRules, 'surpriseDie' | 'surpriseChances'>;

export const SIDES: readonly Side[] = ['party', 'monsters'];

function rollSurprise(battle: Battle, sides: number, chances: Record<Side, number>): void {
  battle.fight.surprised = SIDES.filter((side) => {
    if (chances[side] <= 0) return false;
    const rolled = roll(plainDice(1, sides), battle.hand);
    const surprised = rolled.total <= chances[side];
    battle.log?.({
      who: side === 'party' ? 'The party is' : 'The monsters are',
      did: surprised ? 'surprised' : 'not surprised',
      why: `${explainRoll(rolled)}, surprised on ${chances[side]} or less`,
    });
    return surprised;
  });
}

const NO_PHASES: readonly Phase[] = [];

function surpriseOf(opening: Opening, foes: readonly Foe[], rules: SurpriseRules): readonly Phase[] {
  const chances = rules.surpriseChances(opening, foes);
  const atRisk = SIDES.filter((side) => chances[side] > 0);
  if (atRisk.length === 0) return NO_PHASES;
  return [
    {
      id: 'surprise',
      label: 'Surprise',
      hint: `Surprised: ${atRisk.map((side) => `${side} ${chances[side]} in ${rules.surpriseDie}`).join(', ')}.`,
      roll: {
        label: 'Roll surprise',
        dice: atRisk.map((side) => `${side} d${rules.surpriseDie}`).join(', '),
        make: (battle) => rollSurprise(battle, rules.surpriseDie, chances),
      },
    },
  ];
}

const openingOf = recalledOfAll(() => ({ phases: null as readonly Phase[] | null }));

/** The phase that opens round 1 when either side can be surprised. */
export function surprisePhases(lineup: Lineup, rulesUnder: (house: House) => SurpriseRules): readonly Phase[] {
  const { fight } = lineup;
  if (fight.round > 1) return NO_PHASES;
  return (openingOf(lineup).phases ??= surpriseOf(
    fight.opening,
    Object.values(fight.foes),
    rulesUnder(houseOf(lineup.combatants[0]?.creature ?? fight)),
  ));
}

/** A surprised side loses the whole of round 1. */
export function isCaughtOut({ fight }: Lineup, side: Side): boolean {
  return fight.round === 1 && fight.surprised.includes(side);
}

/** The sides that act this round. */
export function sidesActing(lineup: Lineup): readonly Side[] {
  const { round, surprised } = lineup.fight;
  return round > 1 || surprised.length === 0 ? SIDES : SIDES.filter((side) => !isCaughtOut(lineup, side));
}
