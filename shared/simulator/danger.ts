export const DANGERS = {
  Skirmish: { means: 'Seldom does anybody go down, and nobody is likely to come to lasting harm' },
  Risky: { means: 'Somebody may go down or die, but the party should win' },
  Deadly: { means: 'Somebody may well be lost, and so may the whole party' },
  'Run away': { means: 'The party is about as likely to be lost as not, or worse' },
} as const;

export type Danger = keyof typeof DANGERS;

export const DANGER_NAMES = Object.keys(DANGERS) as Danger[];

/** For each risk, the greatest chance of it in a Skirmish, in a Risky fight and in a Deadly one. */
const LIMITS = {
  lost: [0.01, 0.1, 0.4],
  notWon: [0.05, 0.25, 0.5],
  anyDeath: [0.03, 0.25, 0.85],
  anyPetrified: [0.03, 0.25, 0.85],
  anyDrained: [0.03, 0.25, 0.85],
  anyDown: [0.15, 0.7, 1],
  anyParalysed: [0.15, 0.7, 1],
  anyLastingHarm: [0.15, 0.7, 1],
  anyWeakened: [0.15, 1, 1],
} as const;

type Risk = keyof typeof LIMITS;

/** In how many fights each thing happened. */
export type Outcomes = Readonly<Record<Exclude<Risk, 'notWon'> | 'won' | 'fights', number>>;

/** Maps a chance to a score from 0 to 4, which passes a whole number at each limit. */
function gradeOf(chance: number, limits: readonly number[]): number {
  const bounds = [0, ...limits, 1];
  const band = bounds.findIndex((bound, at) => at > 0 && chance <= bound) - 1;
  const [from = 0, to = 1] = bounds.slice(band);
  return band + (chance - from) / (to - from);
}

/** The score of the worst risk. Taking the worst means that the danger never falls when a risk grows. */
export function dangerScore(outcomes: Outcomes): number {
  const counts = { ...outcomes, notWon: outcomes.fights - outcomes.won };
  const risks = Object.keys(LIMITS) as Risk[];
  return Math.max(...risks.map((each) => gradeOf(counts[each] / outcomes.fights, LIMITS[each])));
}

/** The score in the middle of a danger's range. */
export function middleScoreOf(danger: Danger): number {
  return DANGER_NAMES.indexOf(danger) + 0.5;
}

/** The danger word for these outcomes. */
export function dangerOf(outcomes: Outcomes): Danger {
  return DANGER_NAMES[Math.max(0, Math.ceil(dangerScore(outcomes)) - 1)] ?? 'Run away';
}
