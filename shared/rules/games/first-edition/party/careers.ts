import { type ClassesAndLevel, splitCareers } from '../../../../engine/party/careers';
import { classIndexOf } from '../../../../engine/party/class-index';
import type { Character } from '../../../../model/campaign/creature';
import type { ClassProgress } from '../../../../model/campaign/party';
import type { ClassCareer } from '../../../api/classes';
import type { House } from '../../../api/game';
import { fightingClasses } from '../../../kit/features';
import { labelOf } from '../house-rules';

export function isDualClassed({ careers }: ClassesAndLevel): boolean {
  return careers?.some(({ former }) => former) ?? false;
}

/** By the book, the class that a dual-classed character has left and not yet passed. Using it earns no experience. */
export function dormantClassOf(house: House, character: ClassesAndLevel): ClassProgress | undefined {
  if (!isDualClassed(character) || house.on('open-dual-classing')) return undefined;
  const careers = splitCareers(character);
  const followed = careers.find(({ former }) => !former);
  return followed && careers.find(({ former, level }) => former && level >= followed.level);
}

/** The classes whose attack matrices and saves a character can use. */
export function classesInUse(house: House, character: Character): ClassCareer[] {
  const dormant = dormantClassOf(house, character);
  const careers = fightingClasses(classIndexOf(house), character);
  return careers.filter(({ classId }) => careers.length === 1 || classId !== dormant?.classId);
}

/** The level of the whole character, with the house rule that makes it more than its highest. */
export function totalLevelOf(house: House, character: ClassesAndLevel): { level: number; rule?: string } {
  const levels = splitCareers(character).map(({ level }) => level);
  const highest = Math.max(...levels);
  const others = levels.reduce((sum, level) => sum + level, -highest);
  const dual = isDualClassed(character);
  const ruleId = dual ? 'open-dual-classing' : 'open-multi-classing';
  if (others === 0 || !house.on(ruleId)) return { level: highest };
  return { level: highest + (dual ? others : Math.floor(others / 2)), rule: labelOf(ruleId) };
}
