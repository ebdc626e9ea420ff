import type { Campaign } from '../../model/campaign/campaign';
import type { Creature } from '../../model/campaign/creature';
import type { CommandContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { fightContextOf } from '../combat/context';
import { activeFight } from '../combat/lineup';
import { defendAll } from '../combat/pending';
import { trackTimeOfDeath } from '../effects/death';
import { countDown } from '../effects/ticking';
import { burnLight, applyDarkness } from '../exploring/light';
import { healAbsentMonsters } from '../exploring/monster-wounds';
import { turnSeconds, wanderingOf } from '../exploring/settings';
import { ageWanderers, bringWanderers, rollWanderingCheck } from '../exploring/wandering';
import { endWeariness, roundsUntilWeary, addWeariness } from '../exploring/weariness';
import { warnOfHunger } from '../items/supplies';
import { roundsUntilMorning } from './clock';

/** The creatures that time passes for. Those in paused fights are left out. */
export function creaturesInPlay(campaign: Campaign): Creature[] {
  return [...Object.values(campaign.characters), ...Object.values(activeFight(campaign)?.foes ?? {})];
}

/** Rounds until the clock next calls for a wandering check or brings one that is due; null if it never will. */
export function roundsUntilWandering(campaign: Campaign, rules: Ruleset): number | null {
  const { on, everyTurns } = wanderingOf(campaign, rules);
  const turns = campaign.encounterDue ? 1 : on ? everyTurns : null;
  if (turns === null) return null;
  const seconds = turns * turnSeconds(rules.time);
  return Math.ceil((seconds - (campaign.clock % seconds)) / rules.time.roundSeconds);
}

export interface PassingOptions {
  /** The party is somewhere safe, so no wandering check is made. */
  readonly safe?: boolean;
  /** The party rests, so it does not tire. It always does somewhere safe. */
  readonly resting?: boolean;
  /** The caller sees to meals, healing, wages and spells itself, so dawn brings none of them. */
  readonly skipsDawn?: boolean;
}

/** Moves the clock through a span in which no check, dawn or weariness falls due before the end. */
function advance(context: CommandContext, rounds: number, skipsDawn: boolean): void {
  const { campaign, rules } = context;
  const dawns = roundsUntilMorning(campaign.clock, rules.time) === rounds;
  const before = campaign.clock;
  campaign.clock += rounds * rules.time.roundSeconds;
  const now = { ...context, clock: campaign.clock };
  const creatures = creaturesInPlay(campaign);
  for (const creature of creatures)
    trackTimeOfDeath(now, creature, rounds, () => countDown(now, creature, rounds, creatures));
  burnLight(now, before);
  healAbsentMonsters(now, rounds, dawns);
  if (!dawns || skipsDawn) return;
  rules.party.onDawn(now);
  rules.items.onDawn(now);
}

/**
 * Moves the clock on, counting down conditions and light, and bringing dawns and wandering checks as they fall due.
 * It stops early when a wandering monster comes.
 */
export function runClock(context: CommandContext, rounds: number, options: PassingOptions = {}): void {
  const { safe = false, resting = safe, skipsDawn = false } = options;
  const { campaign, rules, log } = context;
  // Pending saves are rolled first, since they decide which conditions run during this time.
  if (activeFight(campaign)?.pending.length) defendAll(fightContextOf(context));
  if (resting && rounds >= rules.time.roundsPerTurn) endWeariness(context);
  // Dice typed for the command that passes the time are not meant for these rolls.
  const unattended = { ...context, rollerDice: context.dice };
  const quiet: number[] = [];
  const logQuiet = (): void => {
    const { sides, chance } = wanderingOf(campaign, rules);
    const why = `d${sides} ${quiet.join(', ')}, one comes on ${chance} or less`;
    if (quiet.length > 0) log({ kind: 'wandering', success: false, did: 'No wandering monster', why });
  };
  for (let left = rounds; left > 0;) {
    const { clock, light } = campaign;
    const check = safe ? null : roundsUntilWandering(campaign, rules);
    const dark = light && 'until' in light ? Math.ceil((light.until - clock) / rules.time.roundSeconds) : left;
    const weary = resting ? null : roundsUntilWeary(campaign, rules);
    const step = Math.min(left, check ?? left, weary ?? left, Math.max(1, dark), roundsUntilMorning(clock, rules.time));
    advance(context, step, skipsDawn);
    ageWanderers(context, step * rules.time.roundSeconds, safe);
    if (!resting) addWeariness(context, step);
    if (light && !campaign.light && !safe) applyDarkness(context);
    left -= step;
    if (step !== check) continue;
    const rolled = campaign.encounterDue ? null : rollWanderingCheck(unattended);
    if (rolled?.comes === false) {
      quiet.push(rolled.face);
      continue;
    }
    logQuiet();
    const warning = left > 0 ? 'The clock stops here.' : undefined;
    log({ kind: 'wandering', success: true, did: 'A wandering monster', what: 'comes', why: rolled?.why, warning });
    bringWanderers(unattended);
    return;
  }
  logQuiet();
}

/** Runs the clock, and then says once who has gone without food meanwhile. */
export function passRounds(context: CommandContext, rounds: number, options?: PassingOptions): void {
  const { campaign, rules } = context;
  const dawn = campaign.clock + roundsUntilMorning(campaign.clock, rules.time) * rules.time.roundSeconds;
  runClock(context, rounds, options);
  if (campaign.clock >= dawn) warnOfHunger(context);
}
