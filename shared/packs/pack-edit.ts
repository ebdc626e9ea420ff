import { z } from 'zod';
import type { Monster } from '../model/content/monster';
import { type Pack, packSchema } from '../model/content/pack';
import { appended, changedFields } from './compare';

/** A change that touches more monsters than this is stored as a whole pack. */
const MOST_MONSTERS = 100;

const partSchema = packSchema.pick({ name: true, credit: true, monsters: true });

/** A small change to a pack: its name and credit, and the run of monsters that begins at `at`, before and after. */
export const packEditSchema = z.object({ at: z.int().min(0), before: partSchema, after: partSchema });

export type PackEdit = z.infer<typeof packEditSchema>;

/** Null when too much differs. Monsters are compared by identity, which is quick however long the pack is. */
export function editBetween(before: Pack, after: Pack): PackEdit | null {
  const [old, now] = [before.monsters, after.monsters];
  const shorter = Math.min(old.length, now.length);
  let [at, tail] = [0, 0];
  while (at < shorter && old[at] === now[at]) at++;
  while (at + tail < shorter && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  if (old.length + now.length - 2 * (at + tail) > MOST_MONSTERS) return null;
  const partOf = ({ name, credit, monsters }: Pack): PackEdit['before'] => ({
    name,
    credit,
    monsters: monsters.slice(at, monsters.length - tail),
  });
  return { at, before: partOf(before), after: partOf(after) };
}

export function edited(pack: Pack, { at, before, after }: PackEdit): Pack {
  const { format, version } = pack;
  const monsters = pack.monsters.toSpliced(at, before.monsters.length, ...after.monsters);
  return { format, version, name: after.name, ...(after.credit !== undefined && { credit: after.credit }), monsters };
}

export function reversed({ at, before, after }: PackEdit): PackEdit {
  return { at, before: after, after: before };
}

function isSame(one: Monster | undefined, other: Monster | undefined): boolean {
  return one && other ? changedFields(one, other).length === 0 : one === other;
}

/**
 * Joins two packs that both came from `base`. A monster that only one side changed or removed follows that side.
 * One that both changed is kept twice, and a change outweighs a removal.
 */
export function joined(base: Pack, ours: Pack, theirs: Pack): Pack {
  const [was, own, other] = [base, ours, theirs].map(({ monsters }) => new Map(monsters.map((one) => [one.id, one])));
  const rivals: Monster[] = [];
  const kept = theirs.monsters.flatMap((monster) => {
    const [before, mine] = [was?.get(monster.id), own?.get(monster.id)];
    if (isSame(before, monster)) return mine ?? [];
    if (mine && !isSame(mine, before) && !isSame(mine, monster)) rivals.push(mine);
    return monster;
  });
  const onlyOurs = ours.monsters.filter((mine) => !other?.has(mine.id) && !isSame(mine, was?.get(mine.id)));
  // A pair that was kept twice on both computers has its ids the other way round on each.
  const added = [
    ...onlyOurs,
    ...rivals.filter((mine) => !kept.some((one) => one.name === mine.name && isSame(one, mine))),
  ];
  return {
    ...theirs,
    name: theirs.name === base.name ? ours.name : theirs.name,
    credit: theirs.credit === base.credit ? ours.credit : theirs.credit,
    monsters: appended(kept, added),
  };
}
