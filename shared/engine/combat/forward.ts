import { current } from 'immer';
import { InputError } from '../../base/errors';
import { listed } from '../../base/words';
import type { Orders } from '../../model/campaign/map';
import type { Phase } from '../../rules/api/combat';
import type { CommandContext, Lineup } from '../../rules/api/context';
import { dropDeclared, releaseDeclared } from '../effects/use-or-declare';
import { playPlan } from '../map/play-plan';
import { snapshotOf } from '../map/scene';
import { passRounds } from '../time/passing-time';
import { attackWithSide } from './attacks';
import { findEscape } from './choices/turn';
import { fightContextOf } from './context';
import { combatantOf, lineupOf } from './lineup';
import { type Step, stepIn, turnIn } from './next-step';
import { beatenSide } from './outcome';
import { defendAll } from './pending';
import { proposalAt } from './proposals';
import { awaitsPursuit } from './retreat';
import { beginNextRound, currentPhase, finishPhase, isReady, phasesOf } from './round';

/** The fight as it stands, to read. That is many times quicker from a copy than through the draft. */
export function lineupNow({ fight, campaign }: CommandContext): Lineup {
  if (!fight) throw new InputError('No fight is running.');
  return lineupOf(current(fight), current(campaign.characters));
}

export function endRound(context: CommandContext): void {
  const fightContext = fightContextOf(context);
  dropDeclared(context);
  passRounds(context, 1);
  beginNextRound(fightContext);
  context.log({ kind: 'round', who: `Round ${fightContext.fight.round}`, did: 'begins' });
}

/** Whether the fight cannot go on by itself: it is decided, or waits for the players' saves or for their choice to pursue. */
function isHalted(context: CommandContext): boolean {
  if (context.campaign.appRolls && context.fight?.pending.length) defendAll(fightContextOf(context));
  const lineup = lineupNow(context);
  return (
    lineup.fight.pending.length > 0 ||
    beatenSide(context.rules, lineup) !== null ||
    awaitsPursuit(context.rules, lineup)
  );
}

/** Has those who are ready attack, apart from the casters who hold back. */
function playTurn(context: CommandContext, phase: Phase, orders: Orders): void {
  const { side } = phase;
  const { attackers, undecided } = turnIn(context.rules, lineupNow(context), phase, context.clock);
  const fightContext = fightContextOf(context);
  for (const { creature } of undecided) combatantOf(fightContext, creature.id).seat.acted = true;
  const moved = side !== undefined && playPlan(context, side, orders);
  const left = moved ? turnIn(context.rules, lineupNow(context), phase, context.clock).attackers : attackers;
  const acts = left.some((each) => isReady(context.rules, each) || findEscape(fightContext, each));
  if (side !== undefined && acts) attackWithSide(fightContext, side);
  const held = undecided.filter((each) => isReady(context.rules, each)).map(({ creature }) => creature.name);
  if (held.length > 0)
    context.log({
      kind: 'note',
      about: 'held-back',
      who: listed(held),
      did: held.length > 1 ? 'hold back' : 'holds back',
    });
}

/** Returns whether the phase is over. Where the players roll, a declared spell is cast before their dice are asked for. */
function takeTurn(context: CommandContext, phase: Phase, orders: Orders): boolean {
  if (releaseDeclared(context, phase)) {
    if (isHalted(context)) return false;
    const waits = phase.side === 'party' && !context.campaign.appRolls;
    if (waits && stepIn(context.rules, lineupNow(context), phase, context.campaign)) return false;
  }
  playTurn(context, phase, orders);
  return !isHalted(context);
}

/** Ends the phase, and after the last one the round. Returns whether the same round goes on. */
function moveOn(context: CommandContext): boolean {
  const fightContext = fightContextOf(context);
  if (finishPhase(fightContext, () => phasesOf(context.rules, lineupNow(context)))) return !isHalted(context);
  // On a tie, the slain have now struck their last blows.
  for (const { seat, creature } of lineupNow(context).combatants)
    if (seat.committed) combatantOf(fightContext, creature.id).seat.committed = false;
  if (!isHalted(context)) endRound(context);
  return false;
}

/** Whether a step that comes up after `taken` is one at which nobody has anything to decide. */
function needsNoStop({ rules, campaign }: CommandContext, { fight }: Lineup, taken: Step, step: Step): boolean {
  if (!campaign.appRolls || proposalAt(rules, snapshotOf(campaign), step)) return false;
  if (step.kind === 'roll') return taken.kind === 'roll' && fight.surprised.length === 0;
  if (step.kind !== 'turn' || taken.kind !== 'turn' || step.turn.undecided.length > 0) return false;
  const isTied = fight.initiative !== null && fight.initiative.party === fight.initiative.monsters;
  return isTied && (step.phase.side === 'party' || fight.mapId === null);
}

/** Takes a step within the round, and goes on through every phase that has nothing to wait for. */
export function goForward(context: CommandContext, wanted: Step, orders: Orders = {}): void {
  const { rules, campaign } = context;
  const wantedId = wanted.kind === 'roll' || wanted.kind === 'turn' ? wanted.phase.id : null;
  if (wanted.kind === 'defend') defendAll(fightContextOf(context));
  if (isHalted(context)) return;
  do {
    const lineup = lineupNow(context);
    const phase = currentPhase(rules, lineup);
    const step = stepIn(rules, lineup, phase, campaign);
    if (step && phase.id !== wantedId && !needsNoStop(context, lineup, wanted, step)) return;
    if (step?.kind === 'turn' && !takeTurn(context, phase, orders)) return;
  } while (moveOn(context));
}
