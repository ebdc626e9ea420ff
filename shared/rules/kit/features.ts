import { classIndexOf } from '../../engine/party/class-index';
import type { Character, Creature } from '../../model/campaign/creature';
import type { TraitSource } from '../../model/content/effect';
import type { Skill } from '../api/exploring';
import type { ClassCareer, ClassIndex, ClassRule, GainedFeature } from '../api/classes';
import type { SpecialAction } from '../api/combat';
import type { House } from '../api/game';
import type { PartyRules } from '../api/party';
import { chanceOnDie } from './skill-chance';

/** The skills that classes and races bring with them, each for those who have gained it. */
export function createFeatureSkills(index: ClassIndex): Skill[] {
  const stated = [...index.races, ...index.classes].flatMap(({ features }) =>
    features.flatMap(({ skill }) => skill ?? []),
  );
  return [...new Map(stated.map((skill) => [skill.id, skill])).values()].map(({ id, label, secret = false }) => ({
    ...{ id, label, by: 'one', secret },
    oddsOf(character) {
      const [best] = index
        .featuresOf(character)
        .flatMap(({ skill, value }) => (skill?.id === id ? { ...skill, value, die: skill.die ?? 100 } : []))
        .sort((a, b) => b.value / b.die - a.value / a.die);
      return best ? chanceOnDie(best.value, best.die, [], best.filledIn ? ' (filled in)' : '') : null;
    },
  }));
}

/** The feature that makes a character better than others at one of the game's skills. */
export function keenAt(index: ClassIndex, character: Character, skillId: string): GainedFeature | undefined {
  return index.featuresOf(character).find(({ procedure, tags }) => procedure === 'keen' && tags.includes(skillId));
}

/** The level at which a character has one of a thief's skills, or 0. A feature with no tags gives them all. */
export function thiefLevel(index: ClassIndex, character: Character, skillId: string): number {
  const levels = index
    .featuresOf(character)
    .filter(({ procedure, tags }) => procedure === 'thief-skills' && (tags.length === 0 || tags.includes(skillId)))
    .map(({ level }) => level);
  return Math.max(0, ...levels);
}

/** A save bonus of a point for each 3½ of Constitution. A typed save is taken to include it. */
export function hardiness(index: ClassIndex, character: Character, con = 0, note = ''): TraitSource[] {
  const hardy = character.stats.save === undefined && con > 3 ? index.feature(character, 'hardy') : undefined;
  if (!hardy) return [];
  const bonus = {
    on: 'save',
    value: Math.floor(con / 3.5),
    ...(hardy.tags.length > 0 && { when: hardy.tags }),
  } as const;
  return [{ label: hardy.label + note, traits: { modifiers: [bonus] } }];
}

/** The part of a game's party rules that comes from its packs. */
export function partyClasses(house: House): Pick<PartyRules, 'classes' | 'races' | 'index'> {
  const index = classIndexOf(house);
  return { classes: index.classes, races: index.races, index };
}

/** One figure of a class. A class that leaves it out has those of the classes that it counts as, or the common one's. */
export function figuresOf<Key extends keyof ClassRule>(
  index: ClassIndex,
  rule: ClassRule,
  key: Key,
): NonNullable<ClassRule[Key]>[] {
  const stated = (rules: readonly (ClassRule | undefined)[]): NonNullable<ClassRule[Key]>[] =>
    rules.map((each) => each?.[key]).filter((figure) => figure !== undefined);
  const choices = [[rule], rule.is.map((id) => index.findClass(id)), [index.commonClass]];
  return choices.map(stated).find(({ length }) => length > 0) ?? [];
}

/** The classes by which a character fights. One whose class is missing fights as the common class. */
export function fightingClasses(index: ClassIndex, character: Character): readonly ClassCareer[] {
  const careers = index.careersOf(character);
  const { commonClass: rule } = index;
  return careers.length > 0 ? careers : [{ classId: rule.id, level: character.level, xp: 0, rule }];
}

/** The special actions that a creature's features give it. */
export function featureActions(index: ClassIndex, creature: Creature): SpecialAction[] {
  return index.powersOf(creature).map((power) => ({ power, free: power.free }));
}
