import { isDead } from '../combat/lineup';
import { seededDice } from '../dice/source';
import type { Character } from '../campaign/creature';
import { Bout, type Ending } from './bout';
import type { Fighter } from './fighter';
import type { Contest } from './contest';
import { wasDrained, wasHarmedForLong, wasPetrified } from './lasting';
import { Troupe } from './troupe';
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

/** A contest being fought over and over. */
export class Simulation {
  readonly tally: Tally;
  readonly troupe: Troupe;
  readonly bout: Bout;

  constructor(
    private readonly contest: Contest,
    seed = SEED,
  ) {
    this.troupe = new Troupe(contest);
    this.bout = new Bout(contest, this.troupe, seededDice(seed, { quiet: true }));
    this.tally = {
      ...{ fights: 0, won: 0, lost: 0, ran: 0, undecided: 0, anyDeath: 0, anyDown: 0, rounds: 0 },
      ...{ anyDrained: 0, anyPetrified: 0, anyParalysed: 0, anyWeakened: 0, anyLastingHarm: 0 },
      lengths: Array.from({ length: LONGEST_CHARTED }, () => 0),
      ...{ hitPointsLost: 0, spellsCast: 0, itemsUsed: 0 },
      characters: contest.party.map(({ name }) => ({ name, down: 0, dead: 0 })),
      skipped: skippedIn(contest),
      newcomers: [],
      wonWithoutNewcomers: 0,
    };
  }

  run(fights: number): Tally {
    for (let played = 0; played < fights; played++) this.playOne();
    return this.tally;
  }

  private playOne(): void {
    const { tally, troupe, bout, contest } = this;
    troupe.reset();
    const ending = bout.play(contest.clock);
    bout.conclude(ending);
    tally[ending]++;
    tally.fights++;
    tally.rounds += bout.rounds;
    const length = Math.min(bout.rounds, LONGEST_CHARTED) - 1;
    tally.lengths[length] = (tally.lengths[length] ?? 0) + 1;
    tally.spellsCast += bout.spending.spellsCast;
    tally.itemsUsed += bout.spending.itemsUsed;
    this.countFallen(ending);
    if (bout.isStirred) this.countAfflicted();
    if (bout.newcomers.length > 0) this.countNewcomers(ending);
  }

  private countFallen(ending: Ending): void {
    const { tally, troupe, bout, contest } = this;
    let down = false;
    let dead = false;
    for (let place = 0; place < bout.party.length; place++) {
      const { creature, hasFallen, isAbandoned } = bout.party[place] as Fighter;
      const before = contest.party[place];
      const fate = tally.characters[place];
      if (!before || !fate) continue;
      tally.hitPointsLost += Math.max(0, before.hp - Math.max(0, creature.hp));
      if (creature.hp > 0 && !hasFallen && !isAbandoned) continue;
      fate.down++;
      down ||= before.hp > 0;
      if (!isAbandoned && !isDead(troupe.rules, creature)) continue;
      fate.dead++;
      dead ||= !isDead(troupe.rules, before);
    }
    if (down || ending === 'lost') tally.anyDown++;
    if (dead || ending === 'lost') tally.anyDeath++;
  }

  private countAfflicted(): void {
    const { tally, troupe, bout, contest } = this;
    const befell = (test: (before: Character, after: Character, place: number) => boolean): boolean =>
      troupe.party.some(
        ({ creature, standIn }, place) => standIn.changed && test(contest.party[place] as Character, creature, place),
      );
    if (befell(wasDrained)) tally.anyDrained++;
    if (befell(wasPetrified)) tally.anyPetrified++;
    const lives = (after: Character, place: number): boolean =>
      !bout.party[place]?.isAbandoned && !isDead(troupe.rules, after);
    if (befell((before, after, place) => lives(after, place) && wasHarmedForLong(bout.battle, before, after)))
      tally.anyLastingHarm++;
    if (bout.party.some(({ wasHelpless }) => wasHelpless)) tally.anyParalysed++;
    if (bout.party.some(({ wasWeakened }) => wasWeakened)) tally.anyWeakened++;
  }

  private countNewcomers(ending: Ending): void {
    const { tally, bout } = this;
    if (ending === 'won') tally.wonWithoutNewcomers++;
    for (const newcomer of bout.newcomers)
      if (!tally.newcomers.some(({ who, what }) => who === newcomer.who && what === newcomer.what))
        tally.newcomers.push(newcomer);
  }
}
