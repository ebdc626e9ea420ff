import type { Side } from '../../campaign/fields';
import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import type { Battle, CombatRules, Lineup, Phase } from '../ruleset';

type SurpriseRules = Pick<CombatRules, 'surpriseDie' | 'surpriseChances'>;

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

/** The phase that opens round 1 when either side can be surprised. */
export function surprisePhases({ fight }: Lineup, rules: SurpriseRules): Phase[] {
  if (fight.round > 1) return [];
  const chances = rules.surpriseChances(fight.opening, Object.values(fight.foes));
  const atRisk = SIDES.filter((side) => chances[side] > 0);
  if (atRisk.length === 0) return [];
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

/** A surprised side loses the whole of round 1. */
export function isCaughtOut({ fight }: Lineup, side: Side): boolean {
  return fight.round === 1 && fight.surprised.includes(side);
}
