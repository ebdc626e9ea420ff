import type { Monster } from '../model/content/monster';
import { type Danger, DANGER_NAMES, dangerOf, middleScoreOf, dangerScore } from './danger';
import { countsOf, type EncounterSetup, withCounts } from './encounter-setup';
import { fightSetupOf, type PartySetup } from './setup';
import { Simulation, type Tally } from './tally';
import { verdictOf } from './verdict';

/* Each search yields now and then, so that whoever runs it can show progress or drop it. */

export interface Trial {
  readonly counts: readonly number[];
  readonly tally: Tally;
}

export interface Suggestion extends Trial {
  /** Places in the list of monsters that was given. */
  readonly kinds: readonly number[];
}

export const MOST_TUNED = 100;
const TRIAL_FIGHTS = 1000;
const CURVE_FIGHTS = 500;
const CURVE_POINTS = 10;
const SUGGESTIONS = 6;
const MOST_SUGGESTED = 30;
const SLICE = 100;

function* trial(
  partySetup: PartySetup,
  encounterSetup: EncounterSetup,
  counts: readonly number[],
  fights: number,
): Generator<undefined, Trial> {
  const simulation = new Simulation(fightSetupOf(partySetup, withCounts(encounterSetup, counts)));
  while (simulation.tally.fights < fights) {
    simulation.run(SLICE);
    yield;
  }
  return { counts, tally: simulation.tally };
}

/** Scales the counts so that the largest group has `size` members. Others keep their proportion, and a lone leader stays alone. */
function scaled(counts: readonly number[], size: number): number[] {
  const largest = Math.max(...counts);
  const main = counts.lastIndexOf(largest);
  return counts.map((count, at) => {
    if (at === main) return size;
    return count === 1 ? 1 : Math.max(1, Math.round((count * size) / largest));
  });
}

/** Finds the numbers of monsters that come nearest to a danger. They may miss it, as when even one is too many. */
export function* tune(
  partySetup: PartySetup,
  encounterSetup: EncounterSetup,
  danger: Danger,
  { most = MOST_TUNED, fights = TRIAL_FIGHTS } = {},
): Generator<undefined, Trial> {
  const aim = middleScoreOf(danger);
  const counts = countsOf(encounterSetup);
  const total = counts.reduce((sum, count) => sum + count);
  const top = Math.max(1, Math.floor((most * Math.max(...counts)) / total));
  const miss = ({ tally }: Trial): number =>
    Math.abs(dangerScore(tally) - aim) + (dangerOf(tally) === danger ? 0 : DANGER_NAMES.length);
  let best: Trial | undefined;
  // Doubling, then halving, keeps the large fights, which are the slow ones, to a few.
  for (let [under, over, size] = [0, Infinity, 1]; over - under > 1 && under < top;) {
    const tried = yield* trial(partySetup, encounterSetup, scaled(counts, size), fights);
    if (!best || miss(tried) <= miss(best)) best = tried;
    if (dangerScore(tried.tally) < aim) under = size;
    else over = size;
    size = over === Infinity ? Math.min(top, 2 * size) : Math.floor((under + over) / 2);
  }
  return best as Trial;
}

/** The odds with fewer and more of one group. */
export function* curve(
  partySetup: PartySetup,
  encounterSetup: EncounterSetup,
  group: number,
): Generator<Trial[] | undefined, Trial[]> {
  const counts = countsOf(encounterSetup);
  const now = counts[group] ?? 1;
  const step = Math.ceil(now / (CURVE_POINTS / 2));
  const least = counts.length > 1 ? 0 : 1;
  const first = now - step * Math.floor((now - least) / step);
  const trials: Trial[] = [];
  for (let point = 0; point < CURVE_POINTS; point++) {
    trials.push(yield* trial(partySetup, encounterSetup, counts.with(group, first + point * step), CURVE_FIGHTS));
    yield trials;
  }
  return trials;
}

/** Encounters of one danger, from monsters tried in the order given. Every second one has a stronger monster of the same kind as leader, if there is one. */
export function* suggest(
  partySetup: PartySetup,
  monsters: readonly Monster[],
  danger: Danger,
): Generator<Suggestion[] | undefined, Suggestion[]> {
  const found: Suggestion[] = [];
  for (const [at, monster] of monsters.entries()) {
    if (found.length === SUGGESTIONS) break;
    const leader = monsters.findIndex(
      ({ kind, hitDice }) =>
        kind !== undefined &&
        kind === monster.kind &&
        hitDice.count > monster.hitDice.count &&
        hitDice.count <= monster.hitDice.count + 3,
    );
    for (const kinds of leader >= 0 && found.length % 2 === 1 ? [[leader, at], [at]] : [[at]]) {
      const groups = kinds.map((kind) => ({ id: '0', monster: monsters[kind] ?? monster, members: [] }));
      const encounterSetup = withCounts({ groups, opening: { ambush: null, chances: {} } }, [1, 1]);
      const { counts, tally } = yield* tune(partySetup, encounterSetup, danger, {
        most: MOST_SUGGESTED,
        fights: 2 * SLICE,
      });
      if (verdictOf(tally).danger !== danger) continue;
      const confirmed = yield* trial(partySetup, encounterSetup, counts, 2 * TRIAL_FIGHTS);
      if (verdictOf(confirmed.tally).danger !== danger) continue;
      found.push({ ...confirmed, kinds });
      yield found;
      break;
    }
  }
  return found;
}
