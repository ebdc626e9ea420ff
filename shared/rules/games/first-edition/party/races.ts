import { highestLevel } from '../../../../engine/party/class-rules';
import { hasProcedure } from '../../../../engine/party/classes';
import type { LevelLimit } from '../../../../model/content/feature';
import type { ClassRule, RaceRule, Scores } from '../../../api/classes';
import type { FirstEditionParts } from '../parts';

/** Which of a level limit's three figures these scores earn. */
function stepFor(rule: ClassRule, abilities: Scores): number | undefined {
  const [first, second = 0] = rule.primes.map((prime) => abilities[prime]);
  if (first === undefined) return undefined;
  if (!hasProcedure(rule, 'limit-by-two-primes')) return Math.max(0, first - 16);
  return first + second >= 35 ? 2 : Math.min(first, second) >= 17 ? 1 : 0;
}

/** The races, with the limits that scores and house rules give them. */
export function createRaces({ house, index }: FirstEditionParts): RaceRule[] {
  function limitOf(race: RaceRule, rule: ClassRule): LevelLimit | undefined {
    const stated = index.limitOf(race, rule);
    if (stated !== undefined) return house.on('no-level-limits') || stated;
    const opens = race.features.some(
      ({ procedure, tags }) => procedure === 'wider-classes' && tags?.some((tag) => rule.is.includes(tag)),
    );
    return opens || undefined;
  }
  return index.races.map((race) => ({
    ...race,
    limits: Object.fromEntries(
      index.classes.flatMap((rule) => {
        const limit = limitOf(race, rule);
        return limit === undefined ? [] : [[rule.id, highestLevel(limit, rule)]];
      }),
    ),
    limitFor(classId, abilities) {
      const rule = index.findClass(classId);
      const limit = rule && limitOf(race, rule);
      return rule && Array.isArray(limit) ? limit[stepFor(rule, abilities) ?? Infinity] : undefined;
    },
  }));
}
