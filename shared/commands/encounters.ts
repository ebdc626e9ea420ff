import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { counted, withArticle } from '../base/words';
import {
  addLeaders,
  appointLeaders,
  promoteLeaders,
  rollMembers,
  rollCount,
  rollHitPoints,
} from '../engine/combat/roll-monsters';
import { overrideStat } from '../engine/combat/stat-overrides';
import { describeHoldings, fillHoard, isEmpty } from '../engine/items/hoards';
import { restock } from '../engine/monsters/restock';
import { numbersAppearing, pursesOf, treasureInLair } from '../engine/parsing/lairs';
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
import type { Hoard } from '../model/content/item';
import { monsterSchema, routineSchema } from '../model/content/monster';
import { id, type Id, name } from '../model/fields';
import { isSameMonster } from '../packs/compare';
import { guessAttack } from '../packs/guess/attack';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, command } from './command';
import { copyMonster, meetMonster } from './monster-copies';
import { outdatedGroups } from './outdated-groups';

/** Leaves room in an encounter for the leaders. */
const MOST_IN_LAIR = 400;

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
  addLeaders(context, encounter.groups, group, group.members.length - count);
  promoteLeaders(context, encounter.groups);
}

function rollHoard(context: CommandContext, types: string, name: string, { monster, members }: Group): Hoard {
  const { campaign, rules, log } = context;
  const hoard: Hoard = { id: newId(campaign), name, types: types.slice(0, 2000), gear: [], coins: {}, taken: 0 };
  const warning = fillHoard(context, hoard, types);
  // The types hold one creature's purse. Hundreds more would fill the log.
  const quiet = { ...context, log: (): void => undefined };
  const purses = pursesOf(rules.items, monster).join(', ');
  for (let others = purses ? members.length - 1 : 0; others > 0; others--) fillHoard(quiet, hoard, purses);
  if (!isEmpty(hoard)) campaign.hoards[hoard.id] = hoard;
  log({ kind: 'treasure', who: name, did: 'holds', what: describeHoldings(hoard, rules.items), warning });
  return hoard;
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
      const monster = meetMonster(context, given);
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

  /** Makes a group another variant of its monster, such as an older dragon. */
  'encounter/vary': command({ ...inGroup, monster: monsterSchema }, (context, input) => {
    const monster = meetMonster(context, input.monster);
    restock(context.campaign, groupOf(context.campaign, input), monster);
    return `Make it ${withArticle(monster.name.toLowerCase())}`;
  }),

  /** Puts a corrected monster in the place of what it was, in every encounter. */
  'encounter/update-monster': command({ before: monsterSchema, after: monsterSchema }, ({ campaign }, input) => {
    const outdated = outdatedGroups(campaign, input.before, input.after);
    if (outdated.length === 0) throw new InputError(`No encounter has an older ${input.before.name}.`);
    for (const { group, monster } of outdated) restock(campaign, group, copyMonster(campaign, monster));
    return `Update ${input.after.name} in ${counted(new Set(outdated.map(({ encounter }) => encounter)).size, 'encounter')}`;
  }),

  /** A new encounter of all who live in a lair, with their leaders. Their hoard is rolled too. */
  'encounter/roll-lair': command({ monster: monsterSchema }, (context, input) => {
    const { campaign, rules } = context;
    const monster = meetMonster(context, input.monster);
    const encounter = createEncounter(context, `${monster.name.slice(0, 190)} lair`);
    const { wandering, lair } = numbersAppearing(monster.numberAppearing);
    const count = Math.min(MOST_IN_LAIR, rollCount(context, lair ?? wandering ?? '1', monster));
    const band = { id: newId(campaign), monster, members: rollMembers(context, monster, Math.max(1, count), 0) };
    encounter.groups = appointLeaders(context, [band], true);
    encounter.opening = usualOpening([monster]);
    const types = treasureInLair(rules.items, monster);
    if (types) {
      const hoard = rollHoard(context, types, encounter.name, band);
      hoard.encounterId = encounter.id;
      if (!isEmpty(hoard))
        encounter.treasure = `Kept in Party, under Treasure: ${describeHoldings(hoard, rules.items)}`;
    }
    return { label: `Roll ${encounter.name}`, created: encounter.id };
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
