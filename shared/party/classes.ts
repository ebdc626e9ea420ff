import type { Character } from '../campaign/creature';
import { InputError } from '../errors';
import { capitalised, plural } from '../words';
import type { ClassRule, PartyRules, RaceRule } from './rules';

type Calling = Pick<Character, 'race' | 'classId'>;

export function findClass(classes: readonly ClassRule[], classId: string): ClassRule | undefined {
  return classes.find(({ id }) => id === classId);
}

export function classOf(classes: readonly ClassRule[], classId: string): ClassRule {
  const rule = findClass(classes, classId);
  if (rule) return rule;
  throw new InputError(`This game has no class called ${classId}. Choose ${classes.map(({ id }) => id).join(', ')}.`);
}

export function findRace({ races }: PartyRules, race: string): RaceRule | undefined {
  return races.find(({ id }) => id === race);
}

/** Every class, when no race is given. */
export function classesFor(party: PartyRules, race?: string): readonly ClassRule[] {
  const limits = findRace(party, race ?? '')?.limits;
  return party.classes.filter(({ id }) => !limits || id in limits);
}

/** Undefined where the race cannot take the class at all. */
export function levelLimit(party: PartyRules, { race, classId }: Calling): number | undefined {
  return findRace(party, race)?.limits[classId];
}

/** Null past the end of its class's table, or at its race's limit. */
export function nextLevelAt(party: PartyRules, character: Character): number | null {
  if (character.level >= (levelLimit(party, character) ?? Infinity)) return null;
  return findClass(party.classes, character.classId)?.experience[character.level] ?? null;
}

export function hasEarnedLevel(party: PartyRules, character: Character): boolean {
  return character.xp >= (nextLevelAt(party, character) ?? Infinity);
}

export function titleOf(party: PartyRules, { classId, level }: Character): string | null {
  const titles = findClass(party.classes, classId)?.titles;
  return titles?.[level - 1] ?? titles?.at(-1) ?? null;
}

export function featuresOf(party: PartyRules, { race, classId }: Calling): string[] {
  return [...(findClass(party.classes, classId)?.features ?? []), ...(findRace(party, race)?.features ?? [])];
}

export function slotsAt(rule: ClassRule | undefined, level: number): readonly number[] {
  const slots = rule?.casting?.slots ?? [];
  return slots[level - 1] ?? slots.at(-1) ?? [];
}

export function castingBy(classes: readonly ClassRule[]): Pick<PartyRules, 'slotsOf' | 'prepares'> {
  return {
    slotsOf: ({ classId, level }) => slotsAt(findClass(classes, classId), level),
    prepares: ({ classId }) => findClass(classes, classId)?.casting?.prepares ?? true,
  };
}

/** The rules of race, class and alignment that a character bends. */
export function objectionsTo(party: PartyRules, character: Calling & Pick<Character, 'level' | 'alignment'>): string[] {
  const { race, classId, level } = character;
  const limit = levelLimit(party, character);
  return [
    limit === undefined && `${capitalised(plural(race))} cannot be ${plural(classId)}.`,
    limit !== undefined && level > limit && `${capitalised(race)} ${plural(classId)} stop at level ${limit}.`,
    party.alignmentObjection(character),
  ].filter((objection) => typeof objection === 'string');
}
