import { z } from 'zod';
import { name, prose } from '../model/fields';
import { command } from './command';

export const campaignCommands = {
  'campaign/rename': command({ name }, ({ campaign }, { name }) => {
    campaign.name = name;
    return 'Rename the campaign';
  }),

  'campaign/set-premise': command({ text: prose }, ({ campaign }, { text }) => {
    campaign.premise = text;
    return 'Edit the premise';
  }),

  'campaign/switch-pack': command({ packId: name, on: z.boolean() }, ({ campaign }, { packId, on }) => {
    if (on && !campaign.packIds.includes(packId)) campaign.packIds.push(packId);
    if (!on) campaign.packIds = campaign.packIds.filter((id) => id !== packId);
    return on ? 'Switch on a pack' : 'Switch off a pack';
  }),
};
