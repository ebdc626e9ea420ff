import { attackInTurn } from '../engine/combat/attacks';
import { useChosenPower, chooseAction, findEscape } from '../engine/combat/choices/turn';
import { isStanding } from '../engine/combat/lineup';
import { defendAll, isUnsettled, settle } from '../engine/combat/pending';
import { concludePhase, currentPhase, isReady, leavePhase, listPhases } from '../engine/combat/round';
import { spreadAuras } from '../engine/effects/auras';
import { countDown } from '../engine/effects/ticking';
import type { Creature } from '../model/campaign/creature';
import type { Phase } from '../rules/api/combat';
import { mustRearm, rearm } from './arms';
import type { CacheStore } from './cache/cache-store';
import type { SimulatedCombatant } from './combatant';
import type { SimulatedContext } from './context';
import type { Sides } from './sides';
import type { Spending } from './spending';

/** Plays the rounds of one fight, doing what the referee and the players would do at the table. */
export class RoundPlayer {
  private readonly creatures: readonly Creature[];
  private readonly beganAfflicted: boolean;
  private readonly hasAuras: boolean;

  constructor(
    private readonly context: SimulatedContext,
    private readonly store: CacheStore,
    private readonly sides: Sides,
    private readonly party: readonly SimulatedCombatant[],
    private readonly spending: Spending,
    private readonly testsMorale: boolean,
  ) {
    this.creatures = context.combatants.map(({ creature }) => creature);
    this.hasAuras = context.rules.derived.summary(context).hasAuras;
    this.beganAfflicted = this.hasAuras || this.creatures.some(({ conditions }) => conditions.length > 0);
  }

  /** False so long as nobody has suffered anything but wounds, and so there is nothing to put in order. */
  get hasStateChanges(): boolean {
    return this.beganAfflicted || this.store.version !== 0;
  }

  /** Lists the sides as they were at the start. */
  reset(): void {
    this.sides.reset();
    if (this.hasAuras) spreadAuras(this.context);
  }

  play(): void {
    this.playPhases();
    this.passTime();
  }

  /** Puts the fight in order, as the table does after each command. */
  settle(): void {
    if (this.hasStateChanges && isUnsettled(this.context)) settle(this.context);
  }

  private playPhases(): void {
    const { context, store } = this;
    const { rules } = context;
    // With individual initiative, a turn goes from the list when those who would take it fall.
    const followWounds = rules.house.initiative !== undefined;
    let phases = listPhases(rules, context);
    for (let phase: Phase | undefined = currentPhase(rules, context, phases); phase !== undefined;) {
      const { changes } = store;
      this.rollPending();
      if (this.isPlayed(phase)) {
        if (phase.side !== undefined) this.takeTurns(phase);
        if (concludePhase(context, phase) || changes !== store.changes || followWounds)
          phases = listPhases(rules, context);
      }
      phase = leavePhase(context, phase, phases);
    }
  }

  private isPlayed({ id, isDue }: Phase): boolean {
    if (this.testsMorale === false && id === 'morale') return false;
    return isDue === undefined || isDue(this.context.rules, this.context);
  }

  private passTime(): void {
    const { context } = this;
    this.rollPending();
    context.clock += context.rules.time.roundSeconds;
    const { ticking } = context.rules.derived.summary(context);
    if (ticking.length === 0) {
      this.sides.update();
      return;
    }
    this.noteHarm();
    for (const creature of ticking) countDown(context, creature, 1, this.creatures);
    this.rollPending();
    this.sides.relist();
  }

  private rollPending(): void {
    if (this.context.fight.pending.length > 0) defendAll(this.context);
  }

  private noteHarm(): void {
    for (const character of this.party) character.noteHarm(this.context.rules);
  }

  private takeTurns({ side, includes }: Phase): void {
    const { context, sides } = this;
    const { rules } = context;
    this.sides.update();
    if (this.hasStateChanges) this.noteHarm();
    const members = side === 'party' ? sides.party : this.monstersToAct();
    for (let at = 0; at < members.length; at++) {
      const combatant = members[at] as SimulatedCombatant;
      if (includes !== undefined && !includes(combatant)) continue;
      if (!isReady(rules, combatant)) this.struggle(combatant);
      else if (combatant.isPlain === true || this.prepare(combatant)) attackInTurn(context, combatant);
      this.sides.update();
    }
    this.settle();
    this.rollPending();
  }

  /** As at the table, monsters do nothing while all their enemies are out of the fight. */
  private monstersToAct(): readonly SimulatedCombatant[] {
    const { party, monsters } = this.sides;
    return this.hasStateChanges && !party.some(isStanding) ? [] : monsters;
  }

  /** Draws a weapon or uses a power, if it should. Returns whether it then attacks. */
  private prepare(combatant: SimulatedCombatant): boolean {
    const { member } = combatant;
    if (member.holdsWeapon) this.keepArmed(combatant);
    if (member.hasChoices && !chooseAction(this.context, combatant, this.spending)) return false;
    this.sides.update();
    return true;
  }

  private keepArmed(combatant: SimulatedCombatant): void {
    const profile = this.context.rules.derived.profile(combatant.creature);
    if (profile === combatant.armedAs) return;
    if (mustRearm(profile.creature)) rearm(combatant.creature);
    else combatant.armedAs = profile;
  }

  private struggle(combatant: SimulatedCombatant): void {
    const wayOut = this.hasStateChanges ? findEscape(this.context, combatant) : undefined;
    if (wayOut) useChosenPower(this.context, combatant, wayOut);
  }
}
