import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import { isFoe } from '../../model/campaign/creature';
import type { Side } from '../../model/fields';
import type { CombatRules, Phase } from '../../rules/api/combat';
import type { FightContext, Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';

export type SurpriseRules = Pick<CombatRules, 'surpriseDie' | 'surpriseChances'>;

export const SIDES: readonly Side[] = ['party', 'monsters'];

function rollSurprise(context: FightContext, sides: number, chances: Record<Side, number>): void {
  context.fight.surprised = SIDES.filter((side) => {
    if (chances[side] <= 0) return false;
    const rolled = roll(plainDice(1, sides), context.rollerDice);
    const surprised = rolled.total <= chances[side];
    context.log?.({
      kind: 'surprise',
      about: side,
      success: surprised,
      who: side === 'party' ? 'The party is' : 'The monsters are',
      did: surprised ? 'surprised' : 'not surprised',
      why: `${explainRoll(rolled)}, surprised on ${chances[side]} or less`,
    });
    return surprised;
  });
}

/** Sides that meet by surprise are nearer, unless the encounter says how far apart they are. */
function drawCloser({ rules, fight }: FightContext): void {
  const isSudden = fight.surprised.length > 0 || fight.lostSegments !== undefined;
  if (isSudden && fight.gap !== undefined && fight.opening.feet === undefined)
    fight.gap = Math.min(fight.gap, rules.combat.moves.meeting.surprised);
}

/** The phase in which each side that can be surprised rolls one die for it. It is empty when neither can be. */
export function surpriseRoll(
  chances: Record<Side, number>,
  sides: number,
  make: (context: FightContext) => void,
): Phase[] {
  const atRisk = SIDES.filter((side) => chances[side] > 0);
  if (atRisk.length === 0) return [];
  return [
    {
      id: 'surprise',
      label: 'Surprise',
      hint: `Surprised: ${atRisk.map((side) => `${side} ${chances[side]} in ${sides}`).join(', ')}.`,
      roll: { label: 'Roll surprise', dice: atRisk.map((side) => `${side} d${sides}`).join(', '), make },
      after: drawCloser,
    },
  ];
}

export function surprisePhasesOf({ combat }: Ruleset, { fight, combatants }: Lineup): readonly Phase[] {
  const creatures = combatants.map(({ creature }) => creature);
  if (combat.surprisePhases) return combat.surprisePhases(fight.opening, creatures);
  const chances = combat.surpriseChances(fight.opening, creatures.filter(isFoe));
  return surpriseRoll(chances, combat.surpriseDie, (context) => rollSurprise(context, combat.surpriseDie, chances));
}

/** Opens round 1 with the roll for surprise, if there is one. */
export function withSurprise(rules: Ruleset, lineup: Lineup, phases: readonly Phase[]): readonly Phase[] {
  if (lineup.fight.round > 1) return phases;
  const surprisePhases = rules.derived.surprisePhases(lineup);
  return surprisePhases.length === 0 ? phases : [...surprisePhases, ...phases];
}

/** A surprised side loses the whole of round 1. */
export function isSurprised({ fight }: Lineup, side: Side): boolean {
  return fight.round === 1 && fight.surprised.includes(side);
}

/** The sides that act this round. */
export function sidesActing(lineup: Lineup): readonly Side[] {
  const { round, surprised } = lineup.fight;
  return round > 1 || surprised.length === 0 ? SIDES : SIDES.filter((side) => !isSurprised(lineup, side));
}
