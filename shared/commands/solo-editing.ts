import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { parseOrExplain } from '../base/refusals';
import { newId } from '../model/campaign/campaign';
import { bookSchema, type SoloBook } from '../model/campaign/solo';
import { type Adventure, adventureSchema, entryId, entrySchema, findEntry } from '../model/content/solo-adventure';
import { id } from '../model/fields';
import { withGuesses } from '../packs/guess/monster';
import type { CommandContext } from '../rules/api/context';
import { requireOpenBook, soloRulesOf } from '../solo/play';
import { assignGiven, changesTo, command, type Outcome } from './command';

const BLANK = {
  title: 'A new adventure',
  start: 'A1',
  places: [{ id: 'place-1', name: 'The first place' }],
  entries: [{ id: 'A1', placeId: 'place-1' }],
};

function addAdventure({ campaign, rules }: CommandContext, adventure: Adventure): Outcome {
  soloRulesOf(rules);
  const created = newId(campaign);
  campaign.soloBooks[created] = bookSchema.parse({
    id: created,
    adventure: { ...adventure, monsters: adventure.monsters.map(withGuesses) },
  });
  campaign.soloBookId = created;
  return { label: `Add ${adventure.title}`, created };
}

/** Renames an entry in every link, and in the record of play. */
function rename({ adventure, margins, run }: SoloBook, from: string, to: string): void {
  const renamed = (each: string): string => (each === from ? to : each);
  adventure.start = renamed(adventure.start);
  for (const { choices } of adventure.entries) for (const choice of choices) choice.to = renamed(choice.to);
  if (margins[from]) margins[to] = margins[from];
  delete margins[from];
  if (!run) return;
  run.entryId = renamed(run.entryId);
  for (const list of ['visited', 'cleared', 'outwitted'] as const) run[list] = run[list].map(renamed);
}

function refuseDuplicateEntry(adventure: Adventure, id: string): void {
  if (findEntry(adventure, id)) throw new InputError(`There is already an entry ${id}.`);
}

export const soloEditingCommands = {
  'solo/add-bundled': command({}, (context) =>
    addAdventure(context, parseOrExplain(adventureSchema, soloRulesOf(context.rules).adventure)),
  ),

  'solo/add': command({ adventure: adventureSchema.prefault(BLANK) }, (context, { adventure }) =>
    addAdventure(context, adventure),
  ),

  'solo/open': command({ id }, ({ campaign }, { id }) => {
    campaign.soloBookId = id;
    return `Open ${mustExist(campaign.soloBooks[id], 'adventure').adventure.title}`;
  }),

  'solo/remove': command({}, ({ campaign }) => {
    const { id, adventure } = requireOpenBook(campaign);
    delete campaign.soloBooks[id];
    campaign.soloBookId = Object.keys(campaign.soloBooks)[0] ?? null;
    return `Remove ${adventure.title}`;
  }),

  'solo/edit': command({ changes: changesTo(adventureSchema.omit({ entries: true })) }, ({ campaign }, { changes }) => {
    assignGiven(requireOpenBook(campaign).adventure, { ...changes, monsters: changes.monsters?.map(withGuesses) });
    return 'Edit the adventure';
  }),

  'solo/add-entry': command({ entry: entrySchema }, ({ campaign }, { entry }) => {
    const { adventure } = requireOpenBook(campaign);
    refuseDuplicateEntry(adventure, entry.id);
    adventure.entries.push(entry);
    return `Add entry ${entry.id}`;
  }),

  /** `without` takes away the entry's monster or hazard. */
  'solo/edit-entry': command(
    { id: entryId, changes: changesTo(entrySchema), without: z.enum(['monster', 'hazard']).optional() },
    ({ campaign }, { id, changes, without }) => {
      const book = requireOpenBook(campaign);
      const entry = mustExist(findEntry(book.adventure, id), 'entry');
      const renaming = changes.id !== undefined && changes.id !== id;
      if (renaming) refuseDuplicateEntry(book.adventure, changes.id ?? id);
      assignGiven(entry, changes);
      if (without) delete entry[without];
      if (renaming) rename(book, id, entry.id);
      return `Edit entry ${id}`;
    },
  ),

  'solo/remove-entry': command({ id: entryId }, ({ campaign }, { id }) => {
    const { adventure, run } = requireOpenBook(campaign);
    if (run?.entryId === id && !run.fate)
      throw new InputError(`A character is standing at ${id}. Move on, or leave the adventure, first.`);
    adventure.entries = adventure.entries.filter((entry) => entry.id !== id);
    return `Remove entry ${id}`;
  }),
};
