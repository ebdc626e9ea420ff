import { z } from 'zod';
import { mustExist } from '../base/errors';
import { counted } from '../base/words';
import { appointLeaders, rollMembers, rollCount, rollHitPoints } from '../engine/combat/roll-monsters';
import { overrideStat } from '../engine/combat/stat-overrides';
import { type Campaign, newId } from '../model/campaign/campaign';
import { statsSchema } from '../model/campaign/creature';
import {
  type Encounter,
  encounterSchema,
  foesOf,
  type Group,
  type Member,
  memberSchema,
  usualOpening,
} from '../model/campaign/encounter';
import { monsterSchema, routineSchema } from '../model/content/monster';
import { id, type Id, name } from '../model/fields';
import { isSameMonster } from '../packs/compare';
import { guessAttack } from '../packs/guess/attack';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, command } from './command';
import { copyMonster } from './monster-copies';

const inGroup = { id, groupId: id };
const ofMember = { ...inGroup, memberId: id };

function encounterOf(campaign: Campaign, id: Id): Encounter {
  return mustExist(campaign.encounters[id], 'encounter');
}

function groupOf(campaign: Campaign, { id, groupId }: { id: Id; groupId: Id }): Group {
  return mustExist(
    encounterOf(campaign, id).groups.find((group) => group.id === groupId),
    'group',
  );
}

function memberOf(campaign: Campaign, where: { id: Id; groupId: Id; memberId: Id }): Member {
  return mustExist(
    groupOf(campaign, where).members.find((member) => member.id === where.memberId),
    'creature',
  );
}

/** An encounter with only these parts filled in. Without an id, it is one that the campaign does not keep. */
export function encounterWith(parts: Partial<Encounter> & Pick<Encounter, 'name'>): Encounter {
  const opening = { ambush: null, chances: {} };
  const { id = '0', name } = parts;
  return { ...{ id, name, readAloud: '', notes: '', treasure: '', opening, place: null, groups: [] }, ...parts };
}

export function createEncounter({ campaign }: CommandContext, name: string): Encounter {
  const id = newId(campaign);
  return (campaign.encounters[id] = encounterWith({ id, name }));
}

/** Adds members to a group. They are armed like its last member. */
function enlarge(context: CommandContext, encounter: Encounter, group: Group, count: number): void {
  const routine = group.members.at(-1)?.routine;
  const members = rollMembers(context, group.monster, count, foesOf(encounter).length);
  group.members.push(...members.map((member) => ({ ...member, routine: routine ?? member.routine })));
  appointLeaders(context, encounter.groups);
}

export const encounterCommands = {
  'encounter/create': command({ name }, (context, { name }) => ({
    label: 'New encounter',
    created: createEncounter(context, name).id,
  })),

  'encounter/edit': command(
    { id, changes: encounterSchema.omit({ id: true, groups: true }).partial() },
    ({ campaign }, { id, changes }) => {
      if (changes.place) mustExist(campaign.maps[changes.place.mapId], 'map');
      const encounter = encounterOf(campaign, id);
      assignGiven(encounter, changes);
      return `Edit ${encounter.name}`;
    },
  ),

  'encounter/duplicate': command({ id }, ({ campaign }, { id }) => {
    const copy = encounterSchema.parse(encounterOf(campaign, id));
    const created = newId(campaign);
    // Wounds are stored by member, so the copy must not share its members' ids with the original.
    for (const member of copy.groups.flatMap(({ members }) => members)) member.id = newId(campaign);
    campaign.encounters[created] = { ...copy, id: created, name: `${copy.name.slice(0, 190)} (copy)` };
    return { label: `Duplicate ${copy.name}`, created };
  }),

  'encounter/remove': command({ id }, ({ campaign }, { id }) => {
    const { name } = encounterOf(campaign, id);
    delete campaign.encounters[id];
    return `Delete ${name}`;
  }),

  /** With no `id`, it starts a new encounter for them. */
  'encounter/add-monsters': command(
    { id: id.nullable(), monster: monsterSchema, count: z.string() },
    (context, { id, monster: given, count }) => {
      const monster = copyMonster(context.campaign, given);
      const encounter = id === null ? createEncounter(context, 'New encounter') : encounterOf(context.campaign, id);
      const many = rollCount(context, count, monster);
      let group = encounter.groups.find(
        (existing) => existing.monster.id === monster.id && isSameMonster(existing.monster, monster),
      );
      if (encounter.groups.length === 0) encounter.opening.ambush ??= usualOpening([monster]).ambush;
      if (!group) encounter.groups.push((group = { id: newId(context.campaign), monster, members: [] }));
      enlarge(context, encounter, group, many);
      return { label: `Add ${counted(many, monster.name)}`, created: encounter.id };
    },
  ),

  'encounter/set-count': command({ ...inGroup, count: z.string() }, (context, input) => {
    const encounter = encounterOf(context.campaign, input.id);
    const group = groupOf(context.campaign, input);
    const wanted = rollCount(context, input.count, group.monster);
    if (wanted <= 0) encounter.groups.splice(encounter.groups.indexOf(group), 1);
    else if (wanted > group.members.length) enlarge(context, encounter, group, wanted - group.members.length);
    else group.members.splice(wanted);
    return `Make it ${counted(Math.max(0, wanted), group.monster.name)}`;
  }),

  'encounter/roll-hit-points': command(inGroup, (context, input) => {
    const { monster, members } = groupOf(context.campaign, input);
    for (const member of members) member.hp = rollHitPoints(context, monster);
    return 'Roll hit points';
  }),

  'encounter/arm-group': command({ ...inGroup, routine: routineSchema }, ({ campaign }, input) => {
    for (const member of groupOf(campaign, input).members) member.routine = input.routine.map(guessAttack);
    return 'Choose weapons';
  }),

  'encounter/edit-member': command(
    { ...ofMember, changes: memberSchema.omit({ id: true, stats: true }).partial() },
    ({ campaign }, input) => {
      assignGiven(memberOf(campaign, input), input.changes);
      return 'Adjust a creature';
    },
  ),

  'encounter/type-over': command(
    { ...ofMember, stat: statsSchema.keyof(), text: z.string().max(200) },
    ({ campaign, rules }, input) => {
      overrideStat(memberOf(campaign, input).stats, input.stat, input.text, rules.sheet);
      return 'Adjust a creature';
    },
  ),
};
