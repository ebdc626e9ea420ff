import type { Attack, Monster, Routine } from '@shared/model/content/monster';

export interface AttackRow {
  readonly times: number;
  readonly attack: Attack;
}

/** A monster as the form holds it: like attacks share a row, and a cleared field stays as undefined. */
export interface MonsterDraft extends Omit<Monster, 'routines'> {
  readonly routines: readonly (readonly AttackRow[])[];
}

export const NEW_ATTACK: AttackRow = { times: 1, attack: { name: 'weapon', damage: '1d6' } };

export const BLANK: MonsterDraft = {
  id: 'monster',
  name: '',
  armorClass: { descending: 7 },
  hitDice: { count: 1, bonus: 0 },
  routines: [[NEW_ATTACK]],
};

function rowsOf(routine: Routine): AttackRow[] {
  const rows: { times: number; attack: Attack }[] = [];
  for (const attack of routine) {
    const last = rows.at(-1);
    if (last && JSON.stringify(last.attack) === JSON.stringify(attack)) last.times++;
    else rows.push({ times: 1, attack });
  }
  return rows;
}

export function draftOf(monster: Monster): MonsterDraft {
  return { ...monster, routines: monster.routines.map(rowsOf) };
}

/** A value that the referee sets is no longer filled in. */
export function changed(draft: MonsterDraft, changes: Partial<MonsterDraft>): MonsterDraft {
  const filledIn = draft.filledIn?.filter((field) => !(field in changes));
  return { ...draft, ...changes, filledIn: filledIn?.length ? filledIn : undefined };
}

export function monsterOf(draft: MonsterDraft): Monster {
  const routines = draft.routines.map((rows) => rows.flatMap(({ times, attack }) => Array<Attack>(times).fill(attack)));
  // Through JSON, which drops the fields that were cleared.
  return JSON.parse(JSON.stringify({ ...draft, routines })) as Monster;
}
