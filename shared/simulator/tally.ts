import { seededDice } from '../dice/source';
import { isDead } from '../engine/combat/lineup';
import type { Character } from '../model/campaign/creature';
import type { SimulatedCombatant } from './combatant';
import { CreaturePool } from './creature-pool';
import { type Ending, SimulatedFight } from './fight';
import { wasDrained, hasLastingHarm, wasPetrified } from './lasting';
import type { FightSetup } from './setup';
import { type Skipped, skippedIn } from './uncounted';

export const FIGHTS = 10_000;
/** The app always uses this seed, so the same fight always shows the same odds. */
export const SEED = 1;
/** Longer fights are counted with those of this many rounds. */
export const LONGEST_CHARTED = 20;

/** Counts and sums over the fights played so far. */
export interface Tally {
  fights: number;
  won: number;
  lost: number;
  ran: number;
  undecided: number;
  anyDeath: number;
  anyDown: number;
  anyDrained: number;
  anyPetrified: number;
  anyParalysed: number;
  anyWeakened: number;
  anyLastingHarm: number;
  rounds: number;
  /** How many fights lasted each number of rounds, from 1. */
  lengths: number[];
  hitPointsLost: number;
  spellsCast: number;
  itemsUsed: number;
  characters: { name: string; down: number; dead: number }[];
  readonly skipped: readonly Skipped[];
  /** The creatures that would have risen or been summoned in mid-fight, and how many such fights were won without them. */
  readonly newcomers: Skipped[];
  wonWithoutNewcomers: number;
}

/** One fight being fought over and over. */
export class Simulation {
  readonly tally: Tally;
  readonly simulated: SimulatedFight;

  constructor(
    private readonly setup: FightSetup,
    seed = SEED,
    readonly pool = new CreaturePool(setup),
  ) {
    this.simulated = new SimulatedFight(setup, this.pool, seededDice(seed, { quiet: true }));
    this.tally = {
      ...{ fights: 0, won: 0, lost: 0, ran: 0, undecided: 0, anyDeath: 0, anyDown: 0, rounds: 0 },
      ...{ anyDrained: 0, anyPetrified: 0, anyParalysed: 0, anyWeakened: 0, anyLastingHarm: 0 },
      lengths: Array.from({ length: LONGEST_CHARTED }, () => 0),
      ...{ hitPointsLost: 0, spellsCast: 0, itemsUsed: 0 },
      characters: setup.party.map(({ name }) => ({ name, down: 0, dead: 0 })),
      skipped: skippedIn(setup),
      newcomers: [],
      wonWithoutNewcomers: 0,
    };
  }

  run(fights: number): Tally {
    for (let played = 0; played < fights; played++) this.playOne();
    return this.tally;
  }

  private playOne(): void {
    const { tally, pool, simulated, setup } = this;
    pool.reset();
    const ending = simulated.play(setup.clock);
    simulated.conclude(ending);
    tally[ending]++;
    tally.fights++;
    tally.rounds += simulated.rounds;
    const length = Math.min(simulated.rounds, LONGEST_CHARTED) - 1;
    tally.lengths[length] = (tally.lengths[length] ?? 0) + 1;
    tally.spellsCast += simulated.spending.spellsCast;
    tally.itemsUsed += simulated.spending.itemsUsed;
    this.countFallen(ending);
    if (simulated.hasStateChanges) this.countAfflicted();
    if (simulated.newcomers.length > 0) this.countNewcomers(ending);
  }

  private countFallen(ending: Ending): void {
    const { tally, pool, simulated, setup } = this;
    let down = false;
    let dead = false;
    for (let place = 0; place < simulated.party.length; place++) {
      const { creature, hasFallen, isAbandoned } = simulated.party[place] as SimulatedCombatant;
      const before = setup.party[place];
      const fate = tally.characters[place];
      if (!before || !fate) continue;
      tally.hitPointsLost += Math.max(0, before.hp - Math.max(0, creature.hp));
      if (creature.hp > 0 && !hasFallen && !isAbandoned) continue;
      fate.down++;
      down ||= before.hp > 0;
      if (!isAbandoned && !isDead(pool.rules, creature)) continue;
      fate.dead++;
      dead ||= !isDead(pool.rules, before);
    }
    if (down || ending === 'lost') tally.anyDown++;
    if (dead || ending === 'lost') tally.anyDeath++;
  }

  private countAfflicted(): void {
    const { tally, pool, simulated, setup } = this;
    const happenedToAny = (test: (before: Character, after: Character, place: number) => boolean): boolean =>
      pool.party.some(
        ({ creature, tracked }, place) => tracked.changed && test(setup.party[place] as Character, creature, place),
      );
    if (happenedToAny(wasDrained)) tally.anyDrained++;
    if (happenedToAny(wasPetrified)) tally.anyPetrified++;
    const lives = (after: Character, place: number): boolean =>
      !simulated.party[place]?.isAbandoned && !isDead(pool.rules, after);
    if (
      happenedToAny((before, after, place) => lives(after, place) && hasLastingHarm(simulated.context, before, after))
    )
      tally.anyLastingHarm++;
    if (simulated.party.some(({ wasHelpless }) => wasHelpless)) tally.anyParalysed++;
    if (simulated.party.some(({ wasWeakened }) => wasWeakened)) tally.anyWeakened++;
  }

  private countNewcomers(ending: Ending): void {
    const { tally, simulated } = this;
    if (ending === 'won') tally.wonWithoutNewcomers++;
    for (const newcomer of simulated.newcomers)
      if (!tally.newcomers.some(({ who, what }) => who === newcomer.who && what === newcomer.what))
        tally.newcomers.push(newcomer);
  }
}
