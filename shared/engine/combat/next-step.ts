import type { Campaign } from '../../model/campaign/campaign';
import { isFoe } from '../../model/campaign/creature';
import type { Phase } from '../../rules/api/combat';
import type { Combatant, Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { hasCondition } from '../effects/conditions';
import { RISING } from '../effects/regeneration';
import { hasMissiles } from './arming';
import { roundsUntilBack } from './absence';
import { holdsBack, spellsOnOffer } from './casters';
import { hasAttackToRoll } from './closing';
import { declaredIn } from './declaring';
import { canAct, isOnMap, isStanding } from './lineup';
import { beatenSide } from './outcome';
import { isBehind, Ranks } from './ranks';
import { awaitsPursuit, isYetToRun } from './retreat';
import { currentPhase, hasTurnIn, isReady, phasesOf } from './round';
import { SIDES } from './surprise';

type Setting = Pick<Campaign, 'appRolls' | 'clock'>;

/** Those whose turn it is in a phase, by what will become of it. */
export interface Turn {
  /** They have a spell or power waiting. */
  readonly declared: readonly Combatant[];
  readonly attackers: readonly Combatant[];
  /** Characters who do nothing unless the referee chooses it for them. */
  readonly undecided: readonly Combatant[];
}

/** What the forward key will do. */
export type Step =
  | { readonly kind: 'burn'; readonly rising: readonly Combatant[] }
  | { readonly kind: 'end'; readonly won: boolean }
  /** The monsters are all retreating. The party may attack them instead. */
  | { readonly kind: 'let-go' }
  /** Ends a fight in which one side is kept away for a long while. */
  | { readonly kind: 'stand-off' }
  /** Makes the saves and defences that wait for the players. */
  | { readonly kind: 'defend' }
  | { readonly kind: 'roll'; readonly phase: Phase }
  | { readonly kind: 'turn'; readonly phase: Phase; readonly turn: Turn }
  /** Only moves on: to this phase, or with none to the next round. */
  | { readonly kind: 'pass'; readonly phase?: Phase };

function isOpposed({ combatants }: Lineup): boolean {
  return SIDES.every((side) => combatants.some((each) => each.seat.side === side && isStanding(each)));
}

/** Whether it stands behind the front rank with nothing that reaches past it. */
function isHemmedIn(rules: Ruleset, lineup: Lineup, each: Combatant): boolean {
  if (!isBehind(each.seat) || isOnMap(lineup) || hasMissiles(rules, each.creature)) return false;
  const { fight, combatants } = lineup;
  return !hasAttackToRoll({ rules, fight, combatants, battlefield: new Ranks(rules, fight, combatants) }, each);
}

/** The longest absence of a whole side that is played out round by round. */
const LONGEST_WAIT = 12;

function isStandOff({ combatants }: Lineup): boolean {
  return SIDES.some((side) => {
    const members = combatants.filter(({ seat }) => seat.side === side);
    const isAway = (each: Combatant): boolean =>
      !isStanding(each) && !each.seat.committed && roundsUntilBack(each) > LONGEST_WAIT;
    return members.length > 0 && members.every(isAway);
  });
}

export function turnIn(rules: Ruleset, lineup: Lineup, phase: Phase, clock: number): Turn {
  const attackers: Combatant[] = [];
  const undecided: Combatant[] = [];
  const hasEnemy = lineup.combatants.some((each) => each.seat.side !== phase.side && isStanding(each));
  for (const each of hasEnemy ? lineup.combatants : []) {
    const { seat, creature } = each;
    if (seat.acted || seat.declared || !hasTurnIn(phase, each) || !canAct(rules, each)) continue;
    const isCaught = creature.conditions.some(({ escape }) => escape);
    if (isFoe(creature)) {
      if (isReady(rules, each) || isYetToRun(rules, each) || (isCaught && seat.intent === null)) attackers.push(each);
    } else if (isReady(rules, each) && isHemmedIn(rules, lineup, each)) {
      if (spellsOnOffer(rules, creature, clock).length > 0) undecided.push(each);
    } else if (isReady(rules, each)) {
      const waits = rules.sheet.attacksOf(creature).length === 0 || holdsBack(rules, lineup, each, clock);
      (waits ? undecided : attackers).push(each);
    } else if (seat.intent !== null || isCaught) undecided.push(each);
  }
  return { declared: declaredIn(phase, lineup), attackers, undecided };
}

/** The step that a phase waits for, or null if it can go by without the referee. */
export function stepIn(rules: Ruleset, lineup: Lineup, phase: Phase, { appRolls, clock }: Setting): Step | null {
  if (phase.side !== undefined) {
    const turn = turnIn(rules, lineup, phase, clock);
    const count = turn.declared.length + turn.attackers.length + turn.undecided.length;
    return count > 0 ? { kind: 'turn', phase, turn } : null;
  }
  if (!phase.roll || phase.id === 'morale') return null;
  const opensRound = phase.id === 'initiative' || phase.id === 'surprise';
  return (opensRound ? isOpposed(lineup) : !appRolls) ? { kind: 'roll', phase } : null;
}

export function nextStep(rules: Ruleset, lineup: Lineup, setting: Setting, phases = phasesOf(rules, lineup)): Step {
  if (lineup.fight.pending.length > 0) return { kind: 'defend' };
  const beaten = beatenSide(rules, lineup);
  const rising = lineup.combatants.filter(
    ({ seat, creature }) => seat.side === 'monsters' && hasCondition(creature, RISING),
  );
  const canBurn = lineup.combatants.some((each) => each.seat.side === 'party' && canAct(rules, each));
  if (beaten === 'monsters' && rising.length > 0 && canBurn) return { kind: 'burn', rising };
  if (beaten !== null) return { kind: 'end', won: beaten === 'monsters' };
  if (awaitsPursuit(rules, lineup)) return { kind: 'let-go' };
  if (isStandOff(lineup)) return { kind: 'stand-off' };
  const now = currentPhase(rules, lineup, phases);
  for (const phase of phases.slice(phases.indexOf(now))) {
    const step = stepIn(rules, lineup, phase, setting);
    // The players see their turn come before it is played, and the referee sees the monsters' plan.
    const comesUnseen = phase.side === 'party' || (phase.side === 'monsters' && lineup.fight.mapId !== null);
    if (step) return phase !== now && comesUnseen ? { kind: 'pass', phase } : step;
    // What is done as this phase ends may change who acts in the next.
    const following = phases[phases.indexOf(phase) + 1];
    if (phase.after && following) return { kind: 'pass', phase: following };
  }
  return { kind: 'pass' };
}
