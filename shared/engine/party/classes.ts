import { InputError } from '../../base/errors';
import { capitalised, plural } from '../../base/words';
import { ABILITIES, type Character } from '../../model/campaign/creature';
import type { CastingRule, ClassCareer, ClassRule, PartyRules, RaceRule, Scores } from '../../rules/api/party';
import { careersOf, type ClassesAndLevel } from './careers';

type Calling = Pick<Character, 'race' | 'classId'> & Partial<Pick<Character, 'abilities'>>;

export function findClass(classes: readonly ClassRule[], classId: string): ClassRule | undefined {
  return classes.find(({ id }) => id === classId);
}

export function classOf(classes: readonly ClassRule[], classId: string): ClassRule {
  const rule = findClass(classes, classId);
  if (rule) return rule;
  throw new InputError(`This game has no class called ${classId}. Choose ${classes.map(({ id }) => id).join(', ')}.`);
}

/** The one class, or each of those between slashes in a game that combines them. */
export function classesIn({ classes, careers }: PartyRules, classId: string): ClassRule[] {
  const ids = careers && !findClass(classes, classId) ? classId.split('/') : [classId];
  if (new Set(ids).size < ids.length) throw new InputError(`${capitalised(classId)} names one class twice.`);
  return ids.map((id) => classOf(classes, id));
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
export function levelLimit(party: PartyRules, { race, classId, abilities }: Calling): number | undefined {
  const rule = findRace(party, race);
  return (abilities && rule?.limitFor?.(classId, abilities)) ?? rule?.limits[classId];
}

/** Null past the end of the class's table, at its race's limit, or once it has been laid aside. */
export function thresholdOf(party: PartyRules, { race, abilities }: Character, career: ClassCareer): number | null {
  const { classId, level, former, rule } = career;
  if (former || level >= (levelLimit(party, { race, classId, abilities }) ?? Infinity)) return null;
  return rule.experience[level] ?? null;
}

/** The classes in which it has the experience for a new level. */
export function careersDue(party: PartyRules, character: Character): ClassCareer[] {
  return careersOf(party.classes, character).filter(
    (each) => each.xp >= (thresholdOf(party, character, each) ?? Infinity),
  );
}

/** The experience still to be earned before the class that it is working towards can be taken up. */
export function apprenticeshipLeft({ classes }: PartyRules, { apprenticeship }: Character): number {
  if (!apprenticeship) return 0;
  return Math.max(0, (findClass(classes, apprenticeship.classId)?.experience[1] ?? 0) - apprenticeship.xp);
}

export function hasEarnedLevel(party: PartyRules, character: Character): boolean {
  return careersDue(party, character).length > 0;
}

/** "elf fighter", or just "elf" where the race is a class. */
export function callingText({ race, classId }: Calling): string {
  return race === classId ? race : `${race} ${classId}`;
}

export function titleOf(party: PartyRules, { classId, level }: Character): string | null {
  const titles = findClass(party.classes, classId)?.titles;
  return titles?.[level - 1] ?? titles?.at(-1) ?? null;
}

export function featuresOf(party: PartyRules, { race, classId }: Calling): string[] {
  const careers = careersOf(party.classes, { classId, level: 1 });
  const trained = careers.flatMap(({ rule: { id, features } }) =>
    careers.length > 1 && features.length > 0 ? `As ${id}: ${features.join(' ')}` : features,
  );
  return [...new Set([...trained, ...(findRace(party, race)?.features ?? [])])];
}

export function listsOf({ casting, alsoCasting }: ClassRule): CastingRule[] {
  return [casting, alsoCasting].filter((each) => each !== undefined);
}

export function slotsOn(casting: CastingRule | undefined, level: number): readonly number[] {
  return casting?.slots[level - 1] ?? casting?.slots.at(-1) ?? [];
}

export function slotsAt(rule: ClassRule | undefined, level: number): readonly number[] {
  return slotsOn(rule?.casting, level);
}

/** The minimums that are not met, as "STR 9". A score that has not been typed passes. */
export function shortfalls(minimums: Scores = {}, abilities: Scores = {}): string[] {
  return ABILITIES.filter((each) => (abilities[each] ?? Infinity) < (minimums[each] ?? 0)).map(
    (each) => `${each.toUpperCase()} ${String(minimums[each])}`,
  );
}

/** The rules of race, class and alignment that a character bends. */
export function objectionsTo(
  party: PartyRules,
  character: Calling & ClassesAndLevel & Pick<Character, 'alignment'>,
): string[] {
  const { race, abilities } = character;
  const raceRule = findRace(party, race);
  const careers = careersOf(party.classes, character);
  const lacks = ({ id, minimums }: ClassRule | RaceRule): string | false => {
    const short = shortfalls(minimums, abilities);
    return short.length > 0 && `${capitalised(plural(id))} need ${short.join(', ')}.`;
  };
  const barred = ({ classId, level }: ClassesAndLevel): string | false => {
    const limit = levelLimit(party, { race, classId, abilities });
    if (limit === undefined) return `${capitalised(plural(race))} cannot be ${plural(classId)}.`;
    return level > limit && `${capitalised(race)} ${plural(classId)} stop at level ${limit}.`;
  };
  const together = careers.length > 1 && !careers.some(({ former }) => former);
  const rules = careers.map(({ rule }) => rule);
  return [
    ...(careers.length > 0 ? careers : [character]).map(barred),
    together && raceRule && party.careers?.combinationObjection(raceRule, rules),
    ...[...rules, ...(raceRule ? [raceRule] : [])].map(lacks),
    party.alignmentObjection(character),
  ].filter((objection) => typeof objection === 'string');
}
