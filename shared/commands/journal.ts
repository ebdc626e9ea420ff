import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { nightSchema } from '../model/campaign/adventure';
import { id } from '../model/fields';
import { assignGiven, changesTo, command } from './command';

export const journalCommands = {
  /** `logFrom` is the number of log lines before it, which only the window can count. */
  'night/begin': command(
    { logFrom: z.int().min(0).max(999_999_999), date: nightSchema.shape.date },
    ({ campaign }, { logFrom, date }) => {
      const created = String(logFrom);
      const known = campaign.nights[created];
      const earlier = Object.keys(campaign.nights).filter((from) => Number(from) < logFrom).length;
      // A night with no log lines yet is reused.
      campaign.nights[created] = known ? { ...known, date } : { title: `Game night ${earlier + 1}`, date, notes: '' };
      return { label: 'Begin a game night', created };
    },
  ),

  'night/edit': command({ id, changes: changesTo(nightSchema) }, ({ campaign }, { id, changes }) => {
    assignGiven(mustExist(campaign.nights[id], 'game night'), changes);
    return 'Write in the journal';
  }),

  'night/join': command({ id }, ({ campaign }, { id }) => {
    const { title, notes } = mustExist(campaign.nights[id], 'game night');
    const before = Object.entries(campaign.nights).findLast(([from]) => Number(from) < Number(id))?.[1];
    if (!before) throw new InputError(`No game night comes before ${title}.`);
    before.notes = [before.notes, notes].filter(Boolean).join('\n\n');
    delete campaign.nights[id];
    return `Join ${title} to the night before`;
  }),
};
