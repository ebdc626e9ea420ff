import { capitalised, listed } from '@shared/base/words';
import type { Step, Turn } from '@shared/engine/combat/next-step';
import type { Proposal } from '@shared/engine/combat/proposals';
import type { Phase } from '@shared/rules/api/combat';
import type { Combatant, Lineup } from '@shared/rules/api/context';

const namesOf = (some: readonly Combatant[]): string => listed(some.map(({ creature }) => creature.name));

function describeTurn({ side }: Phase, { declared, attackers, undecided }: Turn, appRolls: boolean): string {
  const [first, second] = declared;
  const goesAlone = attackers.length === 0 || (side === 'party' && !appRolls);
  if (first && goesAlone) return second ? 'Do as declared' : capitalised(first.seat.intent ?? 'do as declared');
  if (side === 'monsters')
    return attackers.length > 0 && attackers.every(({ seat }) => seat.retreat) ? 'Monsters run' : 'Monsters attack';
  if (attackers.length === 0) {
    const holds = undecided.length === 1 && undecided[0]?.seat.intent === null;
    return holds ? `${namesOf(undecided)} holds back` : 'End the party’s turn';
  }
  if (appRolls) return first ? 'Party casts and attacks' : 'Party attacks';
  return attackers.length > 2 ? 'Roll for the party' : `Roll for ${namesOf(attackers)}`;
}

export function describeProposal({ caster, usable }: Proposal, { kind }: Step): string {
  return `${caster.name} ${kind === 'roll' ? 'will cast' : 'casts'} ${usable.power.name.toLowerCase()}`;
}

/** What the forward key's button says. */
export function describeStep(step: Step, { fight }: Lineup, appRolls: boolean): string {
  switch (step.kind) {
    case 'burn':
      return 'Burn the fallen';
    case 'let-go':
      return 'Let them go';
    case 'end':
      return step.won ? 'Won: end the fight' : 'Lost: end the fight';
    case 'stand-off':
      return 'Stand-off: end the fight';
    case 'defend':
      return fight.pending.every(({ save }) => save) ? 'Roll their saves' : 'Roll their defences';
    case 'roll':
      return step.phase.roll?.label ?? step.phase.label;
    case 'turn':
      return describeTurn(step.phase, step.turn, appRolls);
    case 'pass':
      if (!step.phase) return 'Next round';
      if (!step.phase.side) return 'Go on';
      return step.phase.side === 'party' ? 'On to the party' : 'On to the monsters';
  }
}
