import type { Tally } from './tally';
import { byCreature, type Uncounted } from './uncounted';
import { type Verdict, verdictOf } from './verdict';

/** Chances are from 0 to 1, and the rest are means for one fight. */
interface Figures {
  readonly fights: number;
  readonly partyWins: number;
  /** The 95% interval of `partyWins`. */
  readonly interval: readonly [number, number];
  /** These count the aftermath, and those left to the monsters. */
  readonly anyDeath: number;
  readonly anyDown: number;
  /** Loses a level. */
  readonly anyDrained: number;
  readonly anyPetrified: number;
  /** Is paralysed, held or put to sleep. */
  readonly anyParalysed: number;
  /** Is poisoned, or drained of an ability for a time. */
  readonly anyWeakened: number;
  /** Is left with a disease, a curse or a lower ability score. */
  readonly anyLastingHarm: number;
  /** Nobody is left standing. */
  readonly allLost: number;
  readonly partyRuns: number;
  /** Stopped at the round limit. */
  readonly undecided: number;
  readonly meanRounds: number;
  readonly hitPointsLost: number;
  readonly spellsCast: number;
  readonly itemsUsed: number;
  readonly notCounted: readonly Uncounted[];
}

export type OddsSummary = Figures & Verdict;

const Z = 1.959964;

/** Wilson's interval, which stays accurate near 0 and 1. */
export function intervalOf(successes: number, trials: number): [number, number] {
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const half = (Z / (trials + Z ** 2)) * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  return [successes === 0 ? 0 : centre - half, successes === trials ? 1 : centre + half];
}

export function summaryOf(tally: Tally): OddsSummary {
  const { fights } = tally;
  return {
    fights,
    partyWins: tally.won / fights,
    interval: intervalOf(tally.won, fights),
    anyDeath: tally.anyDeath / fights,
    anyDown: tally.anyDown / fights,
    anyDrained: tally.anyDrained / fights,
    anyPetrified: tally.anyPetrified / fights,
    anyParalysed: tally.anyParalysed / fights,
    anyWeakened: tally.anyWeakened / fights,
    anyLastingHarm: tally.anyLastingHarm / fights,
    allLost: tally.lost / fights,
    partyRuns: tally.ran / fights,
    undecided: tally.undecided / fights,
    meanRounds: tally.rounds / fights,
    hitPointsLost: tally.hitPointsLost / fights,
    spellsCast: tally.spellsCast / fights,
    itemsUsed: tally.itemsUsed / fights,
    ...verdictOf(tally),
    notCounted: byCreature([...tally.skipped, ...tally.newcomers]),
  };
}

/** "73%". It never rounds to certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${Math.round(100 * chance)}%`;
}

const AFFLICTIONS = [
  ['anyDrained', 'loses a level'],
  ['anyPetrified', 'is turned to stone'],
  ['anyParalysed', 'is paralysed or helpless'],
  ['anyWeakened', 'is poisoned or weakened'],
  ['anyLastingHarm', 'is left diseased, cursed or maimed'],
] as const;

/** The chance of each kind of harm other than wounds, for those that happened at least once. */
export function afflictionsIn(odds: OddsSummary): { chance: number; what: string }[] {
  return AFFLICTIONS.flatMap(([figure, what]) => (odds[figure] > 0 ? { chance: odds[figure], what } : []));
}
