import { type Attack, GUESSED_FIELDS, type Monster, type Routine } from '@shared/model/content/monster';
import { guessAttack } from '@shared/packs/guess/attack';
import { withGuesses } from '@shared/packs/guess/monster';
import { reviseMonster } from '@shared/packs/guess/revise';

export interface AttackRow {
  readonly times: number;
  readonly attack: Attack;
}

/** A monster as the form holds it: like attacks share a row, and a cleared field stays as undefined. */
export interface MonsterDraft extends Omit<Monster, 'routines'> {
  readonly routines: readonly (readonly AttackRow[])[];
}

export const NEW_ATTACK: AttackRow = { times: 1, attack: guessAttack({ name: 'weapon', damage: '1d6' }) };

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

export function ruleFieldsIn(monster: Monster): Partial<MonsterDraft> {
  return { ...Object.fromEntries(GUESSED_FIELDS.map((field) => [field, monster[field]])), guessed: monster.guessed };
}

/** A value that the referee sets is no longer filled in or guessed. The other guesses follow the change. */
export function applyChanges(draft: MonsterDraft, changes: Partial<MonsterDraft>): MonsterDraft {
  const filledIn = draft.filledIn?.filter((field) => !(field in changes));
  const { routines, ...after } = { ...draft, ...changes, filledIn: filledIn?.length ? filledIn : undefined };
  if ('guessed' in changes) return { ...after, routines };
  return { ...reviseMonster({ ...draft, routines: [] }, { ...after, routines: [] }), routines };
}

export function monsterOf(draft: MonsterDraft): Monster {
  const routines = draft.routines.map((rows) => rows.flatMap(({ times, attack }) => Array<Attack>(times).fill(attack)));
  // A round trip through JSON drops the fields that were cleared.
  return JSON.parse(JSON.stringify(withGuesses({ ...draft, routines }))) as Monster;
}
