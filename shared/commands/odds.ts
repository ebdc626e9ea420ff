import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { capitalised } from '../base/words';
import { newId } from '../model/campaign/campaign';
import { describeGroups, type Encounter, membersFor, MOST_CREATURES } from '../model/campaign/encounter';
import { tacticsSchema } from '../model/campaign/tactics';
import { monsterSchema } from '../model/content/monster';
import { id } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, changesTo, command } from './command';
import { createEncounter } from './encounters';
import { copyMonster } from './monster-copies';

const counts = z.array(z.int().min(1).max(MOST_CREATURES)).min(1);

/** Resizes the groups with the same members that the simulator used, so that its odds still hold. */
function resize({ campaign }: CommandContext, { groups }: Encounter, wanted: readonly number[]): void {
  if (wanted.length !== groups.length) throw new InputError('The encounter has changed. Try again.');
  if (wanted.reduce((sum, count) => sum + count) > MOST_CREATURES)
    throw new InputError(`An encounter holds at most ${MOST_CREATURES} creatures.`);
  groups.forEach((group, at) => {
    const members = membersFor(group, wanted[at] ?? 1).slice(group.members.length);
    group.members.splice(wanted[at] ?? 1);
    group.members.push(...members.map((member) => ({ ...member, id: newId(campaign), stats: { ...member.stats } })));
  });
}

export const oddsCommands = {
  'odds/set-tactics': command({ changes: changesTo(tacticsSchema) }, ({ campaign }, { changes }) => {
    assignGiven(campaign.tactics, changes);
    return 'Change the tactics';
  }),

  'encounter/tune': command({ id, counts }, (context, { id, counts }) => {
    const encounter = mustExist(context.campaign.encounters[id], 'encounter');
    resize(context, encounter, counts);
    return `Tune ${encounter.name}`;
  }),

  'encounter/adopt': command({ monsters: z.array(monsterSchema).min(1), counts }, (context, { monsters, counts }) => {
    const encounter = createEncounter(context, 'Suggested');
    encounter.groups = monsters.map((monster) => ({
      id: newId(context.campaign),
      monster: copyMonster(context.campaign, monster),
      members: [],
    }));
    resize(context, encounter, counts);
    encounter.name = capitalised(describeGroups(encounter)).slice(0, 200);
    return { label: `Add ${encounter.name}`, created: encounter.id };
  }),
};
