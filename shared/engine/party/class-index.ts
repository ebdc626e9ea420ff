import { InputError } from '../../base/errors';
import { perRecord } from '../../base/memo';
import type { Character, Stats } from '../../model/campaign/creature';
import type { Power, TraitModifier, TraitSource } from '../../model/content/effect';
import { inheritClasses, inheritRaces } from '../../model/content/inherit';
import type { Monster } from '../../model/content/monster';
import type { ClassBearer, ClassCareer, ClassIndex, ClassRule, GainedFeature, RaceRule } from '../../rules/api/classes';
import type { House } from '../../rules/api/game';
import { careersOf, levelText } from './careers';
import { createClassRule, createLimitOf, createRaceRule, highestLevel } from './class-rules';
import { nameInSentence } from './classes';

/** All that follows from a creature's race, classes and levels. */
interface ClassSummary {
  readonly careers: readonly ClassCareer[];
  readonly race: RaceRule | undefined;
  readonly features: readonly GainedFeature[];
  readonly byProcedure: ReadonlyMap<string | undefined, GainedFeature>;
  readonly userTags: ReadonlySet<string>;
  readonly powers: readonly Power[];
}

function gainedFrom(from: ClassRule | RaceRule, level: number): GainedFeature[] {
  const reached = from.features.filter((feature) => (feature.level ?? 1) <= level);
  return reached
    .filter(({ id }, at) => id === undefined || reached.findLastIndex((later) => later.id === id) === at)
    .map((feature) => {
      const { name, houseRule, byLevel, levelOffset = 0, tags = [] } = feature;
      return {
        ...{ ...feature, from, tags },
        level: level + levelOffset,
        value: byLevel?.[level - (feature.level ?? 1)] ?? byLevel?.at(-1) ?? feature.value ?? 0,
        label: name && houseRule ? name : nameInSentence({ name: name ?? from.name }),
      };
    })
    .filter((feature) => feature.level > 0);
}

function createSummary(careers: readonly ClassCareer[], race: RaceRule | undefined, level: number): ClassSummary {
  const features = [
    ...(race ? gainedFrom(race, level) : []),
    ...careers.flatMap((career) => gainedFrom(career.rule, career.level)),
  ];
  return {
    ...{ careers, race, features },
    byProcedure: new Map(features.toSorted((a, b) => a.level - b.level).map((each) => [each.procedure, each])),
    userTags: new Set([
      ...(race?.is ?? []),
      ...careers.flatMap(({ rule: { is, casting } }) => (casting && !casting.behind ? [...is, casting.list] : is)),
    ]),
    powers: features.flatMap(({ powers = [], level }) => powers.map((power) => ({ level, ...power }))),
  };
}

/** The classes that these tags name, without any that is named only because another counts as it. */
export function classesTagged(classes: readonly ClassRule[], tags: readonly string[]): ClassRule[] {
  const named = classes.filter(({ id }) => tags.includes(id));
  const covers = (rule: ClassRule, other: ClassRule): boolean =>
    rule.is.includes(other.id) && !other.is.includes(rule.id);
  return named.filter((rule) => !named.some((other) => covers(other, rule)));
}

/** A number that is typed on the sheet is taken to include any bonus that always applies. */
const TYPED_AS: Partial<Record<TraitModifier['on'], keyof Stats>> = {
  attack: 'attackBonus',
  damage: 'damage',
  armor: 'armorClass',
  save: 'save',
};

function traitsFrom({ race, careers, features }: ClassSummary, { stats }: Character): TraitSource[] {
  const counts = ({ on, when, unless, edge }: TraitModifier): boolean => {
    const stat = TYPED_AS[on];
    return Boolean(when ?? unless ?? edge) || !stat || stats[stat] === undefined;
  };
  return [
    ...(race ? [{ label: nameInSentence(race), traits: { is: race.is, infravision: race.infravision } }] : []),
    ...careers.map(({ rule }) => ({ label: nameInSentence(rule), traits: { is: rule.is } })),
    ...features.flatMap(({ label, traits }) =>
      traits ? { label, traits: { ...traits, modifiers: traits.modifiers?.filter(counts) } } : [],
    ),
  ];
}

function isMonster(bearer: ClassBearer): bearer is Extract<ClassBearer, { monster: unknown }> {
  return (bearer as { monster?: unknown }).monster !== undefined;
}

function commonOf<Entry extends { common?: boolean }>(entries: readonly Entry[]): Entry {
  const entry = entries.find(({ common }) => common) ?? entries[0];
  if (!entry) throw new InputError('A game needs at least one class and one race.');
  return entry;
}

function createClassIndex(house: House): ClassIndex {
  const [classEntries, raceEntries] = [inheritClasses(house.content.classes), inheritRaces(house.content.races)];
  const isOffered = ({ houseRule }: { houseRule?: string }): boolean => !houseRule || house.on(houseRule);
  const allClasses = classEntries.map((entry) => createClassRule(house, entry, commonOf(classEntries)));
  const classes = allClasses.filter(isOffered);
  const limitOf = createLimitOf(classEntries, commonOf(raceEntries).id);
  const allRaces = raceEntries.map((entry) => {
    const limits = classes.flatMap((rule) => {
      const limit = limitOf(entry, rule);
      return limit === undefined ? [] : [[rule.id, highestLevel(limit, rule)] as const];
    });
    return createRaceRule(house, entry, Object.fromEntries(limits), commonOf(raceEntries));
  });
  const findRace = (id: string): RaceRule | undefined => allRaces.find((race) => race.id === id);

  /** Where a class is also a race, as an elf is in some games, the class decides the race. */
  function raceAmong(careers: readonly ClassCareer[], raceId: string): RaceRule | undefined {
    const stated = findRace(raceId);
    const [raceOfClass] = careers.flatMap(({ rule }) => rule.is.flatMap((tag) => findRace(tag) ?? []));
    return !raceOfClass || stated?.is.some((tag) => careers.some(({ rule }) => rule.is.includes(tag)))
      ? stated
      : raceOfClass;
  }

  const summaryOfMonster = perRecord(({ tags = [], hitDice }: Monster): ClassSummary => {
    const level = Math.max(1, Math.floor(hitDice.count));
    const careers = classesTagged(allClasses, tags).map((rule) => ({ classId: rule.id, level, xp: 0, rule }));
    return createSummary(careers, undefined, level);
  });
  const known = new Map<string, ClassSummary>();
  function summaryOf(creature: ClassBearer): ClassSummary {
    if (isMonster(creature)) return summaryOfMonster(creature.monster);
    const { race, classId, level } = creature;
    const key = `${race}|${classId}|${levelText(creature)}`;
    let summary = known.get(key);
    if (!summary) {
      const careers = careersOf(allClasses, creature).map(({ classId, level, rule }) => ({
        classId,
        level,
        xp: 0,
        rule,
      }));
      known.set(key, (summary = createSummary(careers, raceAmong(careers, race), level)));
    }
    return summary;
  }

  return {
    classes,
    races: allRaces.filter(isOffered),
    commonClass: commonOf(allClasses),
    commonRace: commonOf(allRaces),
    findClass: (id) => allClasses.find((rule) => rule.id === id),
    findRace,
    limitOf: (race, rule) => limitOf(raceEntries.find(({ id }) => id === race.id) ?? race, rule),
    careersOf: (creature) => summaryOf(creature).careers,
    raceOf: (creature) => summaryOf(creature).race,
    featuresOf: (creature) => summaryOf(creature).features,
    feature: (creature, procedure) => summaryOf(creature).byProcedure.get(procedure),
    levelFor: (creature, procedure) => summaryOf(creature).byProcedure.get(procedure)?.level ?? 0,
    isAmongUsers: (creature, usedBy) => usedBy?.some((tag) => summaryOf(creature).userTags.has(tag)) ?? true,
    traitsOf: (character) => traitsFrom(summaryOf(character), character),
    powersOf: (creature) =>
      'hireling' in creature && creature.hireling?.fights === false ? [] : summaryOf(creature).powers,
    isArcane: (list) =>
      allClasses.some((rule) => [rule.casting, rule.alsoCasting].some((each) => each?.list === list && each.book)),
  };
}

/** Cached by house, so that every part of a ruleset shares one index. */
export const classIndexOf = perRecord(createClassIndex);
