import type { CastingEntry, ClassEntry } from '../../model/content/class';
import { type FeatureEntry, type LevelLimit, NO_LIMIT } from '../../model/content/feature';
import type { RaceEntry } from '../../model/content/race';
import type { CastingRule, ClassRule, RaceRule } from '../../rules/api/classes';
import type { House } from '../../rules/api/game';

function featuresInPlay(house: House, features: readonly FeatureEntry[] = []): FeatureEntry[] {
  return features.filter(
    ({ houseRule, unlessHouseRule }) =>
      (!houseRule || house.on(houseRule)) && !(unlessHouseRule && house.on(unlessHouseRule)),
  );
}

function castingRule(classId: string, entry: CastingEntry | null | undefined): CastingRule | undefined {
  if (!entry) return undefined;
  const { list = classId, slots = [[]], spontaneous, book, favourites = [], behind, levels, style } = entry;
  return { list, slots, prepares: !spontaneous, book: book || null, favourites, behind, levels, style };
}

function experienceOf({ experience = [0], laterExperience = 0 }: ClassEntry): number[] {
  const levels = experience.filter((xp, at) => at === 0 || xp > 0);
  while (laterExperience > 0 && levels.length < NO_LIMIT) levels.push((levels.at(-1) ?? 0) + laterExperience);
  return levels;
}

/** The numbers without which a class cannot be played come from `common`, where the entry leaves them out. */
export function createClassRule(house: House, entry: ClassEntry, common: ClassEntry): ClassRule {
  const hitDie = entry.hitDie ?? common.hitDie ?? 8;
  const { lastHitDie, laterHitPoints } = entry.lastHitDie ? entry : { ...common, ...entry };
  return {
    ...entry,
    is: [...new Set([entry.id, ...(entry.is ?? [])])],
    summary: entry.summary ?? '',
    primes: entry.primes ?? common.primes ?? ['str'],
    ...{ hitDie, lastHitDie, laterHitPoints },
    hitDice: entry.secondHitDie ? [hitDie, entry.secondHitDie] : [hitDie],
    experience: experienceOf(entry.experience ? entry : common),
    attacks: entry.attacks ?? common.attacks,
    saves: entry.saves ?? common.saves,

    proficiencies: entry.proficiencies ?? common.proficiencies,
    training: entry.training ?? common.training,
    money: entry.money ?? common.money,
    features: featuresInPlay(house, entry.features),
    casting: castingRule(entry.id, entry.casting),
    alsoCasting: castingRule(entry.id, entry.alsoCasting),
    weapons: entry.weapons ?? [],
    kit: entry.kit ?? [],
  };
}

/**
 * Either side may name the other. Failing that, a class that takes over its parent's races is open wherever the parent
 * is, a race with no list of its own has the classes of what it counts as, and a class that names no race is for the
 * common one. A class with the id of a race is that race's own.
 */
export function createLimitOf(
  classes: readonly ClassEntry[],
  commonRaceId: string,
): (race: RaceEntry, rule: Pick<ClassEntry, 'id' | 'races' | 'like'>) => LevelLimit | undefined {
  const limitOf: ReturnType<typeof createLimitOf> = (race, { id, races, like }) => {
    const stated = race.classes?.[id] ?? races?.[race.id] ?? (id === race.id || undefined);
    if (stated !== undefined) return stated;
    const parent = classes.find((each) => each.id === like);
    if (race.classes) return parent && parent.races === races ? limitOf(race, parent) : undefined;
    const countsAs = [...(race.is ?? []).toReversed(), ...(race.is ? [] : [commonRaceId])];
    if (!races) return [race.id, ...countsAs].includes(commonRaceId) || undefined;
    return countsAs.map((tag) => races[tag]).find((limit) => limit !== undefined);
  };
  return limitOf;
}

export function highestLevel(limit: LevelLimit, { experience }: ClassRule): number {
  return limit === true ? experience.length : Math.min(experience.length, Math.max(...[limit].flat()));
}

export function createRaceRule(
  house: House,
  entry: RaceEntry,
  limits: RaceRule['limits'],
  common: RaceEntry,
): RaceRule {
  return {
    ...entry,
    limits,
    is: [...new Set([entry.id, ...(entry.is ?? [])])],
    languages: entry.languages ?? common.languages ?? [],
    features: featuresInPlay(house, entry.features),
  };
}
