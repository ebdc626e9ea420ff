import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { applyDarkness, putOutLight, startLight } from '../engine/exploring/light';
import { lightsOf, turnSeconds, wanderingOf } from '../engine/exploring/settings';
import { findTable } from '../engine/exploring/tables';
import { bringWanderers, rollWanderingCheck } from '../engine/exploring/wandering';
import { DAY, formatClock, HOUR, roundsUntilMorning } from '../engine/time/clock';
import { creaturesInPlay, type PassingOptions, passRounds } from '../engine/time/passing-time';
import { lightSettingSchema, wanderingSchema } from '../model/campaign/adventure';
import { name } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, command } from './command';

const MOST_DAYS = 366;

function pass(context: CommandContext, who: string, did: string, seconds: number, options?: PassingOptions): void {
  const { roundSeconds } = context.rules.time;
  const rounds = Math.ceil(seconds / roundSeconds);
  context.log({ kind: 'time', who, did, why: formatClock(context.clock + rounds * roundSeconds) });
  passRounds(context, rounds, options);
}

/** Sets the clock back as a correction. Everything that is counting down keeps the time that it had left. */
function turnBack({ campaign, log }: CommandContext, clock: number): void {
  const seconds = campaign.clock - clock;
  campaign.clock = clock;
  if (campaign.light && 'until' in campaign.light) campaign.light.until -= seconds;
  for (const { used = {} } of creaturesInPlay(campaign)) for (const use of Object.values(used)) use.until -= seconds;
  for (const { death } of creaturesInPlay(campaign)) if (death?.at !== undefined) death.at -= seconds;
  log({ kind: 'time', who: 'The clock', did: 'is set back', why: formatClock(clock) });
}

export const clockCommands = {
  'clock/pass-round': command({}, (context) => {
    pass(context, 'A round', 'passes', context.rules.time.roundSeconds);
    return 'Pass a round';
  }),

  'clock/pass-turn': command({}, (context) => {
    pass(context, 'A turn', 'passes', turnSeconds(context.rules.time));
    return 'Pass a turn';
  }),

  'clock/pass-hour': command({}, (context) => {
    pass(context, 'An hour', 'passes', HOUR);
    return 'Pass an hour';
  }),

  'clock/rest': command({ safe: z.boolean().default(false) }, (context, { safe }) => {
    const { time } = context.rules;
    pass(context, 'The party', 'rests until morning', roundsUntilMorning(context.clock, time) * time.roundSeconds, {
      safe,
      resting: true,
    });
    return 'Rest until morning';
  }),

  /** Setting the clock forward passes the time without wandering checks. */
  'clock/set': command({ clock: z.int().min(0) }, (context, { clock }) => {
    const seconds = clock - context.clock;
    if (seconds > MOST_DAYS * DAY) throw new InputError(`The clock moves on by at most ${MOST_DAYS} days at a time.`);
    if (seconds > 0) pass(context, 'Time', 'passes', seconds, { safe: true });
    if (seconds < 0) turnBack(context, clock);
    return 'Set the time';
  }),

  'clock/light': command({ name: name.nullable() }, (context, { name }) => {
    const { campaign, rules, log } = context;
    if (name === null) {
      if (campaign.light) log({ kind: 'light', who: campaign.light.name, did: 'is put out' });
      putOutLight(context);
      applyDarkness(context);
      return 'Put out the light';
    }
    const light = mustExist(
      lightsOf(campaign, rules).find((known) => known.name === name),
      'light',
    );
    startLight(context, light);
    applyDarkness(context);
    return `Light a ${name.toLowerCase()}`;
  }),

  'clock/set-light': command({ name, changes: lightSettingSchema }, ({ campaign, rules }, { name, changes }) => {
    mustExist(
      rules.time.lights.find((known) => known.name === name),
      'light',
    );
    assignGiven((campaign.lightSettings[name] ??= {}), changes);
    return `Change the ${name.toLowerCase()}`;
  }),

  'wandering/set': command({ changes: wanderingSchema }, ({ campaign, rules }, { changes }) => {
    if (changes.tableId !== undefined) mustExist(findTable(campaign, rules, changes.tableId), 'table');
    assignGiven(campaign.wandering, changes);
    return 'Change the wandering check';
  }),

  /** Where real time calls for the check, what it brings arrives on the following turn. */
  'wandering/check': command({}, (context) => {
    const { campaign, rules, log } = context;
    const { comes, why } = rollWanderingCheck(context);
    const waits = wanderingOf(campaign, rules).everyRealMinutes !== null;
    const outcome = comes
      ? { did: 'A wandering monster', what: waits ? 'comes next turn' : 'comes' }
      : { did: 'No wandering monster' };
    log({ kind: 'wandering', success: comes, ...outcome, why });
    if (comes && waits) campaign.encounterDue = true;
    else if (comes) bringWanderers(context);
    return 'Wandering check';
  }),

  'wandering/bring': command({}, (context) => {
    bringWanderers(context);
    return 'Roll a wandering monster';
  }),
};
