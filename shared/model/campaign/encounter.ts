import { z } from 'zod';
import { counted } from '../../base/words';
import { boundsOf } from '../../dice/expression';
import { hitPointDice } from '../content/hit-dice';
import { type Monster, monsterSchema, routineSchema } from '../content/monster';
import { id, name, point, prose, side } from '../fields';
import { type Foe, hitPoints, statsSchema } from './creature';

export const MOST_CREATURES = 500;
export const MOST_FEET = 9999;

export const memberSchema = z.object({
  id,
  /** Null while it goes by its kind and number. */
  name: name.nullable(),
  hp: hitPoints.min(1),
  routine: routineSchema.nullable(),
  stats: statsSchema,
});

const groupSchema = z.object({ id, monster: monsterSchema, members: z.array(memberSchema).min(1) });

export const openingSchema = z.object({
  /** The side that lies in wait. */
  ambush: side.nullable(),
  /** Each side's chance to be surprised, where the referee has typed over the rule. */
  chances: z.partialRecord(side, z.int().min(0).max(100)),
  /** How far apart the sides begin, and how many of a side can fight abreast, where the referee has said. */
  feet: z.int().min(0).max(MOST_FEET).optional(),
  frontage: z.int().min(1).max(MOST_CREATURES).optional(),
});

export const encounterSchema = z.object({
  id,
  name,
  readAloud: prose,
  notes: prose,
  treasure: prose,
  opening: openingSchema,
  /** Where on which map the fight begins. */
  place: point.extend({ mapId: id }).nullable(),
  groups: z.array(groupSchema),
});

export type Member = z.infer<typeof memberSchema>;
export type Group = z.infer<typeof groupSchema>;
export type Opening = z.infer<typeof openingSchema>;
export type Encounter = z.infer<typeof encounterSchema>;

export function foeOf(monster: Monster, member: Member, fallbackName: string): Foe {
  const { id, hp, routine, stats } = member;
  return { id, name: member.name ?? fallbackName, hp, maxHp: hp, conditions: [], stats, monster, routine };
}

export function foesOfGroup({ monster, members }: Group): Foe[] {
  const numbered = (index: number): string => (members.length > 1 ? `${monster.name} ${index + 1}` : monster.name);
  return members.map((member, index) => foeOf(monster, member, numbered(index)));
}

export function foesOf(encounter: Pick<Encounter, 'groups'>): Foe[] {
  return encounter.groups.flatMap(foesOfGroup);
}

/** A typical one of its kind, for stat cards and lists. */
export function specimenOf(monster: Monster): Foe {
  const { min, max } = boundsOf(hitPointDice(monster));
  const hp = Math.max(1, Math.floor((min + max) / 2));
  return foeOf(monster, { id: '0', name: null, hp, routine: monster.routines[0] ?? null, stats: {} }, monster.name);
}

export function describeGroups({ groups }: Pick<Encounter, 'groups'>): string {
  return groups.map(({ monster, members }) => counted(members.length, monster.name)).join(', ');
}

/** How a meeting with these monsters opens, until the referee says otherwise. */
export function usualOpening(monsters: readonly Monster[]): Opening {
  const waiting = monsters.length > 0 && monsters.every(({ liesInWait }) => liesInWait);
  return { ambush: waiting ? 'monsters' : null, chances: {} };
}

export function describeAmbush(ambush: Opening['ambush']): string {
  if (ambush === null) return 'No ambush';
  return ambush === 'party' ? 'The party steals up' : 'The monsters lie in wait';
}

/** Added members have average hit points, and the weapons and numbers of the last of their group. */
export function membersFor({ monster, members }: Pick<Group, 'monster' | 'members'>, count: number): Member[] {
  const { hp, routine, stats } = { ...specimenOf(monster), ...members.at(-1), hp: specimenOf(monster).hp };
  return Array.from({ length: count }, (_, at) => members[at] ?? { id: '0', name: null, hp, routine, stats });
}
