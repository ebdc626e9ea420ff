import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import type { Foe } from '../../model/campaign/creature';
import type { Opening } from '../../model/campaign/encounter';
import type { Side } from '../../model/fields';
import type { CombatRules, Phase } from '../../rules/api/combat';
import type { FightContext, Lineup } from '../../rules/api/context';
import { recalledOfAll } from './recall';

export type SurpriseRules = Pick<CombatRules, 'surpriseDie' | 'surpriseChances'>;

export const SIDES: readonly Side[] = ['party', 'monsters'];

function rollSurprise(context: FightContext, sides: number, chances: Record<Side, number>): void {
  context.fight.surprised = SIDES.filter((side) => {
    if (chances[side] <= 0) return false;
    const rolled = roll(plainDice(1, sides), context.rollerDice);
    const surprised = rolled.total <= chances[side];
    context.log?.({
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
        make: (context) => rollSurprise(context, rules.surpriseDie, chances),
      },
    },
  ];
}

const openingOf = recalledOfAll(() => ({ phases: null as readonly Phase[] | null }));

/** The phase that opens round 1 when either side can be surprised. */
export function surprisePhases(lineup: Lineup, rules: SurpriseRules): readonly Phase[] {
  const { fight } = lineup;
  if (fight.round > 1) return NO_PHASES;
  return (openingOf(lineup).phases ??= surpriseOf(fight.opening, Object.values(fight.foes), rules));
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
