import { z } from 'zod';
import { packChangeSchema } from '../model/campaign/pack-change';
import { command } from './command';

export const libraryCommands = {
  /** Main sends this once it has changed a pack. A pack that is written to is switched on, and a removed one off. */
  'library/note-change': command({ label: z.string(), change: packChangeSchema }, ({ campaign }, { label, change }) => {
    campaign.packChange = { ...change, number: (campaign.packChange?.number ?? 0) + 1 };
    if (change.to !== null && !campaign.packIds.includes(change.packId)) campaign.packIds.push(change.packId);
    if (change.to === null) campaign.packIds = campaign.packIds.filter((id) => id !== change.packId);
    return label;
  }),
};
