import { capitalised, plural } from '../../../../base/words';
import { hasProcedure, nameInSentence, shortfalls } from '../../../../engine/party/classes';
import type { ClassIndex, ClassRule, Scores } from '../../../api/classes';
import type { CareerRules } from '../../../api/party';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';

const MOST_CLASSES = 3;

function primesAt({ primes }: ClassRule, least: number): Scores {
  return Object.fromEntries(primes.map((ability) => [ability, least]));
}

const byTheBook = (index: ClassIndex): CareerRules => ({
  combinationObjection(race, classes) {
    const { combinations } = race;
    const fits = (ids: string[]): boolean =>
      ids.length === classes.length && ids.every((id) => classes.some(({ is }) => is.includes(id)));
    if (combinations?.some((each) => fits(each.split('/')))) return null;
    const who = capitalised(plural(nameInSentence(race)));
    if (combinations?.length) return `${who} can combine only ${combinations.join(', ')}.`;
    return `${who} start with one class${hasProcedure(race, 'dual-class') ? ', and may dual-class later' : ''}.`;
  },
  changing:
    'A human with 15 in the old class’s prime requisites and 17 in the new one’s may change class for good. The old class never rises again, and an adventure in which it is used earns nothing; nor are there new hit points, until the new level is the higher.',
  changeDays: 0,
  apprentices: false,
  resumes: false,
  changeObjections(character, careers, next) {
    const able = index.races
      .filter((race) => hasProcedure(race, 'dual-class'))
      .map((race) => plural(nameInSentence(race)));
    const needs = (rule: ClassRule, least: number, verb: string): string | false => {
      const short = shortfalls(primesAt(rule, least), character.abilities);
      return short.length > 0 && `To ${verb} the ${nameInSentence(rule)} class takes ${short.join(', ')}.`;
    };
    return [
      !index.feature(character, 'dual-class') && `Only ${able.join(' and ')} can dual-class.`,
      careers.length > 1 && 'Only a character of one class can dual-class.',
      ...careers.map(({ rule }) => needs(rule, 15, 'leave')),
      needs(next, 17, 'enter'),
    ].filter((objection) => objection !== false);
  },
});

const openCombination: CareerRules['combinationObjection'] = (race, classes) => {
  const most = hasProcedure(race, 'three-classes') ? MOST_CLASSES : 2;
  const rule = labelOf('open-multi-classing');
  if (classes.length > most)
    return `${capitalised(plural(nameInSentence(race)))} can start with ${most} classes at most (${rule}).`;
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

export function createCareerRules({ house, index }: FirstEditionParts): CareerRules {
  return {
    ...byTheBook(index),
    ...(house.on('open-multi-classing') && { combinationObjection: openCombination }),
    ...(house.on('open-dual-classing') && openChange),
  };
}
