import type { Character } from '../../model/campaign/creature';
import type { ClassProgress } from '../../model/campaign/party';
import type { ClassCareer, ClassRule } from '../../rules/api/classes';

export type ClassesAndLevel = Pick<Character, 'classId' | 'level'> & Partial<Pick<Character, 'xp' | 'careers'>>;

/**
 * The progress in each of a character's classes. A class with no record gets the character's level and an equal share
 * of experience.
 */
export function splitCareers({ classId, level, xp = 0, careers }: ClassesAndLevel): ClassProgress[] {
  const ids = classId.split('/');
  if (ids.length === 1) return [{ classId, level, xp }];
  return ids.map(
    (id) => careers?.find((each) => each.classId === id) ?? { classId: id, level, xp: Math.floor(xp / ids.length) },
  );
}

/** A combined class that the game lists as one entry is a single career. Unknown classes are left out. */
export function careersOf(classes: readonly ClassRule[], character: ClassesAndLevel): ClassCareer[] {
  const { classId, level, xp = 0 } = character;
  const careers = classes.some(({ id }) => id === classId) ? [{ classId, level, xp }] : splitCareers(character);
  return careers.flatMap((career) => {
    const rule = classes.find(({ id }) => id === career.classId);
    return rule ? { ...career, rule } : [];
  });
}

export function hasAllClasses(classes: readonly ClassRule[], { classId }: ClassesAndLevel): boolean {
  const isListed = (id: string): boolean => classes.some((rule) => rule.id === id);
  return isListed(classId) || classId.split('/').every(isListed);
}

export function setCareers(character: Character, careers: readonly ClassProgress[]): void {
  character.level = Math.max(...careers.map(({ level }) => level));
  character.xp = careers.reduce((sum, { xp }) => sum + xp, 0);
  if (careers.length === 1 && character.careers) delete character.careers;
  if (careers.length > 1)
    character.careers = careers.map(({ classId, level, xp, former }) => ({
      classId,
      level,
      xp,
      ...(former && { former }),
    }));
}

export function changeCareer(character: Character, classId: string, { level, xp }: Partial<ClassProgress>): void {
  const careers = classId === character.classId ? [character] : splitCareers(character);
  setCareers(
    character,
    careers.map((each) => ({
      ...each,
      ...(each.classId === classId && { level: level ?? each.level, xp: xp ?? each.xp }),
    })),
  );
}

/** "3", or "4/5". */
export function levelText(character: ClassesAndLevel): string {
  const levels = character.careers ? splitCareers(character) : [character];
  return levels.map(({ level }) => level).join('/');
}
