import type { Patch } from 'immer';
import { copyMonster } from '@shared/commands/monster-copies';
import { type Monster, monsterSchema, routineSchema } from '@shared/model/content/monster';
import { guessAttack } from '@shared/packs/guess/attack';
import { withGuesses } from '@shared/packs/guess/monster';
import { originalOf, updateCopy, updateRoutine } from './bundled-copies';
import { changeEach, inSteps, isJson, type Json, type Migration, type Path } from './migration';

/** Leaves out the fields that are undefined. */
const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** A damaged monster is left for the check that follows the migration to report. */
function readMonster(stored: unknown): Monster | undefined {
  const { data } = monsterSchema.safeParse(stored);
  return data && { ...(stored as Json), ...data };
}

const isMonsterAt = (path: Path): boolean => path.at(-1) === 'monster' || path.at(-2) === 'monsters';

/** A foe, or a group's member, holds its own copy of the routine that it uses. */
function updateRoutinesOf(holder: unknown): unknown {
  const monster = isJson(holder) ? readMonster(holder.monster) : undefined;
  const original = monster && monster.sizeClass === undefined ? originalOf(monster) : undefined;
  if (!original || !isJson(holder)) return holder;
  const armed = (creature: unknown): unknown => {
    const routine = isJson(creature) ? routineSchema.safeParse(creature.routine).data : undefined;
    return routine ? { ...(creature as Json), routine: asStored(updateRoutine(routine, original)) } : creature;
  };
  return Array.isArray(holder.members) ? { ...holder, members: holder.members.map(armed) } : armed(holder);
}

const routines = inSteps([
  changeEach((path) => path.at(-2) === 'foes' || path.at(-2) === 'groups', updateRoutinesOf),
  changeEach(
    (path) => path.at(-1) === 'routine',
    (stored) => routineSchema.safeParse(stored).data?.map(guessAttack) ?? stored,
  ),
]);

function monstersInto(pictures: Record<string, string>): Migration {
  return changeEach(isMonsterAt, (stored, path) => {
    const monster = readMonster(stored);
    if (!monster) return stored;
    // A solo adventure's own monsters are its author's text, which is exported whole.
    if (path.includes('adventure')) return withGuesses(monster);
    const original = monster.sizeClass === undefined ? originalOf(monster) : undefined;
    return asStored(copyMonster({ pictures }, original ? updateCopy(monster, original) : monster));
  });
}

const monsters: Migration = {
  campaign(campaign) {
    const pictures = { ...(campaign.pictures as Record<string, string> | undefined) };
    return { ...monstersInto(pictures).campaign(campaign), pictures };
  },
  patches(patches, campaign) {
    const pictures: Record<string, string> = {};
    const changed = monstersInto(pictures).patches(patches, campaign);
    // The campaign may no longer have the monster that a change brings back, so the change brings its picture too.
    const added = Object.entries(pictures).map(([id, value]): Patch => ({ op: 'add', path: ['pictures', id], value }));
    return [...added, ...changed];
  },
};

/** Gives stored monsters and attacks the fields that rules read, and keeps each picture once. */
export const monsterFields: Migration = inSteps([routines, monsters]);
