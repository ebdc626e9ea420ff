import type { ClassIndex } from '../../rules/api/classes';
import type { ClassBearer } from '../../rules/api/classes';
import type { CharacterIcon } from '../../model/content/feature';
import { InputError } from '../../base/errors';
import { capitalised, plural } from '../../base/words';
import { ABILITIES, type Character } from '../../model/campaign/creature';
import type { CastingRule, ClassCareer, ClassRule, RaceRule, Scores } from '../../rules/api/classes';
import type { PartyRules } from '../../rules/api/party';
import { alignmentObjection } from './alignments';
import { careersOf, type ClassesAndLevel } from './careers';

type RaceAndClass = Pick<Character, 'race' | 'classId'> & Partial<Pick<Character, 'abilities'>>;

export function findClass(classes: readonly ClassRule[], classId: string): ClassRule | undefined {
  return classes.find(({ id }) => id === classId);
}

/** Every name by which a class or race can be typed. */
export function namesOf({ id, name, aliases = [] }: ClassRule | RaceRule): string[] {
  return [...new Set([id, name.toLowerCase(), ...aliases])];
}

/** Finds a class or race by a typed name. Ids and names are tried before aliases. */
export function findByTypedName<Rule extends ClassRule | RaceRule>(
  rules: readonly Rule[],
  typed: string,
): Rule | undefined {
  const matches = (text: string): boolean =>
    text.toLowerCase().replace(/[ -]/g, '') === typed.toLowerCase().replace(/[ -]/g, '');
  return (
    rules.find(({ id, name }) => matches(id) || matches(name)) ?? rules.find(({ aliases }) => aliases?.some(matches))
  );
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

/** Every class, when no race is given or none is open to it. */
export function classesFor(party: PartyRules, race?: string): readonly ClassRule[] {
  const limits = findRace(party, race ?? '')?.limits ?? {};
  const open = party.classes.filter(({ id }) => id in limits);
  return open.length > 0 ? open : party.classes;
}

/** The classes that a race can follow together, as far as the game has them. */
export function combinationsOf(party: PartyRules, race: string): string[] {
  const listed = (party.careers && findRace(party, race)?.combinations) ?? [];
  return listed.filter((each) => each.split('/').every((id) => findClass(party.classes, id)));
}

/** The default race for a class: the common race, unless the class is closed to it. */
export function usualRaceOf({ races, index }: PartyRules, classId: string): string {
  const open = races.filter(({ limits }) => classId in limits);
  return (open.find(({ common }) => common) ?? open[0] ?? index.commonRace).id;
}

/** Undefined where the race cannot take the class at all. */
export function levelLimit(party: PartyRules, { race, classId, abilities }: RaceAndClass): number | undefined {
  const rule = findRace(party, race);
  return (abilities && rule?.limitFor?.(classId, abilities)) ?? rule?.limits[classId];
}

/**
 * The experience needed for the next level. Null at the top of the class's table, at the race's limit, or for a former
 * class.
 */
export function thresholdOf(party: PartyRules, { race, abilities }: Character, career: ClassCareer): number | null {
  const { classId, level, former, rule } = career;
  if (former || level >= (levelLimit(party, { race, classId, abilities }) ?? Infinity)) return null;
  return rule.experience[level] ?? null;
}

/** The classes in which a character has enough experience for a new level. */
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

/** A name as it stands within a sentence. One with capitals of its own keeps them all. */
export function nameInSentence({ name }: { name: string }): string {
  const rest = name.slice(1);
  return rest === rest.toLowerCase() ? name.toLowerCase() : name;
}

/** "fighter", or "fighter/thief". A class that is missing shows its id. */
export function className({ index }: PartyRules, classId: string): string {
  const ids = index.findClass(classId) ? [classId] : classId.split('/');
  return ids.map((id) => nameInSentence(index.findClass(id) ?? { name: id })).join('/');
}

export function raceName({ index }: PartyRules, race: string): string {
  return nameInSentence(index.findRace(race) ?? { name: race });
}

/** "elf fighter", or just "elf" where the race is a class. */
export function raceAndClassText(party: PartyRules, { race, classId }: RaceAndClass): string {
  const isRaceAClass = race === classId || party.index.findClass(classId)?.is.includes(race);
  return isRaceAClass ? className(party, classId) : `${raceName(party, race)} ${className(party, classId)}`;
}

/**
 * The icon of the class, or else of the race. The default is a wizard for a class that casts from level 1, and a helm
 * for others.
 */
export function characterIcon(index: ClassIndex, character: ClassBearer): CharacterIcon {
  const rule = index.careersOf(character)[0]?.rule;
  const casts = rule?.casting && !rule.casting.behind;
  return rule?.icon ?? index.raceOf(character)?.icon ?? (casts ? 'wizard-face' : 'visored-helm');
}

/** The entry for a level, from a list that begins at level 1. Higher levels get the last entry. */
export function atLevel<Figure>(list: readonly Figure[] | undefined, level: number): Figure | undefined {
  return list?.[level - 1] ?? list?.at(-1);
}

export function titleOf(party: PartyRules, { classId, level }: Pick<Character, 'classId' | 'level'>): string | null {
  return atLevel(findClass(party.classes, classId)?.titles, level) ?? null;
}

/** Whether it has a feature with this procedure, at any level. */
export function hasProcedure({ features }: ClassRule | RaceRule, procedure: string): boolean {
  return features.some((feature) => feature.procedure === procedure);
}

export function listsOf({ casting, alsoCasting }: ClassRule): CastingRule[] {
  return [casting, alsoCasting].filter((each) => each !== undefined);
}

export function slotsOn(casting: CastingRule | undefined, level: number): readonly number[] {
  return atLevel(casting?.slots, level) ?? [];
}

/** The level at which a class of this level casts. */
export function casterLevel({ behind = 0, levels }: CastingRule, level: number): number {
  const since = Math.max(1, level - behind);
  return atLevel(levels, since) ?? since;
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

/** A race's highest scores. One is lifted where a class that is open to the race demands more. */
export function highestScores(race: RaceRule | undefined, classes: readonly ClassRule[] = []): Scores {
  const open = classes.filter(({ id }) => race && id in race.limits);
  return Object.fromEntries(
    ABILITIES.flatMap((ability) => {
      const most = race?.maximums?.[ability];
      return most ? [[ability, Math.max(most, ...open.map(({ minimums }) => minimums?.[ability] ?? 0))]] : [];
    }),
  );
}

/** The maximums that are passed, as "DEX 17". */
export function excesses(maximums: Scores, abilities: Scores = {}): string[] {
  return ABILITIES.filter((each) => (abilities[each] ?? 0) > (maximums[each] ?? Infinity)).map(
    (each) => `${each.toUpperCase()} ${String(maximums[each])}`,
  );
}

/** The highest level that a new character of this race and these classes can have, in the class that goes furthest. */
export function highestStartingLevel(party: PartyRules, character: RaceAndClass): number {
  return Math.max(
    ...classesIn(party, character.classId).map(
      ({ id, experience }) => levelLimit(party, { ...character, classId: id }) ?? experience.length,
    ),
  );
}

/** A sentence for each of a character's classes, and its race, that the rules in play do not offer. */
function missingFrom(party: PartyRules, { race, classId }: RaceAndClass): string[] {
  const ids = party.index.findClass(classId) ? [classId] : classId.split('/');
  const fallback = nameInSentence(party.index.commonClass);
  const missing = (what: string, isKnown: boolean, meanwhile: string): string =>
    isKnown
      ? `The ${what} belongs to a house rule that is switched off.`
      : `These rules have no ${what}: its pack may be switched off or removed. Until it is back, ${meanwhile}.`;
  const hasAnother = ids.some((id) => party.index.findClass(id));
  return [
    ...ids
      .filter((id) => !findClass(party.classes, id))
      .map((id) =>
        missing(
          `${className(party, id)} class`,
          Boolean(party.index.findClass(id)),
          hasAnother ? 'that class gives nothing' : `the character fights and saves as a ${fallback}`,
        ),
      ),
    ...(findRace(party, race)
      ? []
      : [missing(`${raceName(party, race)} race`, Boolean(party.index.findRace(race)), 'the race gives nothing')]),
  ];
}

/** A warning for each rule of race, class or alignment that a character breaks. */
export function objectionsTo(
  party: PartyRules,
  character: RaceAndClass & ClassesAndLevel & Pick<Character, 'alignment'>,
): string[] {
  const { race, abilities } = character;
  const raceRule = findRace(party, race);
  const careers = careersOf(party.classes, character);
  const lacks = (rule: ClassRule | RaceRule): string | false => {
    const short = shortfalls(rule.minimums, abilities);
    return short.length > 0 && `${capitalised(plural(nameInSentence(rule)))} need ${short.join(', ')}.`;
  };
  const barred = ({ classId, level, rule }: ClassCareer): string | false => {
    const limit = levelLimit(party, { race, classId, abilities });
    const [who, members] = [capitalised(raceName(party, race)), plural(nameInSentence(rule))];
    if (limit === undefined) return `${plural(who)} cannot be ${members}.`;
    return level > limit && `${who} ${members} stop at level ${limit}.`;
  };
  const together = careers.length > 1 && !careers.some(({ former }) => former);
  const rules = careers.map(({ rule }) => rule);
  const over = excesses(highestScores(raceRule, rules), abilities);
  return [
    ...missingFrom(party, character),
    ...(raceRule ? careers.map(barred) : []),
    together && raceRule && party.careers?.combinationObjection(raceRule, rules),
    ...[...rules, ...(raceRule ? [raceRule] : [])].map(lacks),
    over.length > 0 && `${capitalised(plural(raceName(party, race)))} have at most ${over.join(', ')}.`,
    alignmentObjection(party, character),
  ].filter((objection) => typeof objection === 'string');
}
