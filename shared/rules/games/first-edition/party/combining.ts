import { capitalised, plural } from '../../../../base/words';
import { shortfalls } from '../../../../engine/party/classes';
import type { Character } from '../../../../model/campaign/creature';
import type { House } from '../../../api/game';
import type { CareerRules, ClassRule, Scores } from '../../../api/party';
import { baseOf } from './classes';
import { labelOf } from './house-rules';

const MOST_CLASSES = 3;

function primesAt({ primes }: ClassRule, least: number): Scores {
  return Object.fromEntries(primes.map((ability) => [ability, least]));
}

const byTheBook: CareerRules = {
  combinationObjection({ id, combinations }, classes) {
    const wanted = classes.map(baseOf).sort().join();
    if (combinations?.some((each) => each.split('/').sort().join() === wanted)) return null;
    return combinations
      ? `${capitalised(plural(id))} can combine only ${combinations.join(', ')}.`
      : `${capitalised(plural(id))} start with one class, and may dual-class later.`;
  },
  changing:
    'A human with 15 in the old class’s prime requisites and 17 in the new one’s may change class for good. The old class never rises again, and an adventure in which it is used earns nothing; nor are there new hit points, until the new level is the higher (filled in).',
  changeDays: 0,
  apprentices: false,
  resumes: false,
  changeObjections({ race, abilities }, careers, next) {
    const needs = (rule: ClassRule, least: number, verb: string): string | false => {
      const short = shortfalls(primesAt(rule, least), abilities);
      return short.length > 0 && `To ${verb} the ${rule.id} class takes ${short.join(', ')}.`;
    };
    return [
      race !== 'human' && 'Only humans can dual-class.',
      careers.length > 1 && 'Only a character of one class can dual-class.',
      ...careers.map(({ rule }) => needs(rule, 15, 'leave')),
      needs(next, 17, 'enter'),
    ].filter((objection) => objection !== false);
  },
};

const openCombination: CareerRules['combinationObjection'] = ({ id }, classes) => {
  const most = id === 'human' ? MOST_CLASSES : 2;
  const rule = labelOf('open-multi-classing');
  if (classes.length > most) return `${capitalised(plural(id))} can start with ${most} classes at most (${rule}).`;
  const primes = new Set(classes.map(({ primes }) => primes[0]));
  return primes.size < classes.length ? `Classes with the same prime requisite cannot be combined (${rule}).` : null;
};

const openChange: Omit<CareerRules, 'combinationObjection'> = {
  changing:
    'It takes a month with a teacher of level 3 or more in the new class; or, while adventuring, as much experience as that class needs for level 2. The new class brings a hit die, and only one class advances at a time.',
  changeDays: 30,
  apprentices: true,
  resumes: true,
  changeObjections: (_character, careers) =>
    [
      careers.length >= MOST_CLASSES && `Nobody can have more than ${MOST_CLASSES} classes.`,
      careers.length > 1 &&
        !careers.some(({ former }) => former) &&
        'One who began with several classes cannot add another.',
      careers.at(-1)?.level === 1 && 'A level must first be gained in the last class.',
    ].filter((objection) => objection !== false),
};

export function careerRules(house: House): CareerRules {
  return {
    ...byTheBook,
    ...(house.on('open-multi-classing') && { combinationObjection: openCombination }),
    ...(house.on('open-dual-classing') && openChange),
  };
}

export function alignmentObjection(
  house: House,
  { classId, alignment }: Pick<Character, 'classId' | 'alignment'>,
): string | null {
  const demands: Record<string, readonly [RegExp, string]> = {
    druid: [/^neutral$/, 'A druid must be true neutral.'],
    paladin: [/^lawful good$/, 'A paladin must be lawful good.'],
    ranger: [/good/, 'A ranger must be good.'],
    thief: [/neutral|evil/, 'A thief must be neutral in some part, or evil.'],
    monk: [/lawful/, 'A monk must be lawful.'],
    assassin: house.on('assassin-skills')
      ? [/^(?!.*good)/, 'An assassin cannot be good.']
      : [/evil/, 'An assassin must be evil.'],
  };
  const broken = classId.split('/').find((id) => alignment && demands[id]?.[0].test(alignment) === false);
  return demands[broken ?? '']?.[1] ?? null;
}
