import { z } from 'zod';
import { formatClock } from '../clock';
import { name } from '../fields';
import { passRounds } from '../passing-time';
import { command, found } from './command';

export const campaignCommands = {
  'campaign/rename': command({ name }, ({ campaign }, { name }) => {
    campaign.name = name;
    return 'Rename the campaign';
  }),

  'campaign/switch-pack': command({ packId: name, on: z.boolean() }, ({ campaign }, { packId, on }) => {
    if (on && !campaign.packIds.includes(packId)) campaign.packIds.push(packId);
    if (!on) campaign.packIds = campaign.packIds.filter((id) => id !== packId);
    return on ? 'Add a monster pack' : 'Switch off a monster pack';
  }),

  'clock/pass-turn': command({}, (context) => {
    const { roundsPerTurn, roundSeconds } = context.rules.time;
    context.log({ who: 'A turn', did: 'passes', why: formatClock(context.clock + roundsPerTurn * roundSeconds) });
    passRounds(context, roundsPerTurn);
    return 'Pass a turn';
  }),

  'clock/light': command({ name: name.nullable() }, ({ campaign, rules, clock, log }, { name }) => {
    if (name === null) {
      campaign.light = null;
      return 'Put out the light';
    }
    const light = found(
      rules.time.lights.find((known) => known.name === name),
      'light',
    );
    campaign.light = 'seconds' in light ? { name, until: clock + light.seconds } : { name, usageDie: light.usageDie };
    log({ who: name, did: 'is lit' });
    return `Light a ${name.toLowerCase()}`;
  }),
};
