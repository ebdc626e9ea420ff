import { recalled } from '../../../../engine/combat/recall';
import { adjustedScore, valuesOf } from '../../../../engine/effects/traits';
import { wornSources } from '../../../../engine/items/worn';
import { type ClassesAndLevel, splitCareers } from '../../../../engine/party/careers';
import { lookUp, strengthRank } from '../../../../engine/tables/look-up';
import { ABILITIES, type Ability, type Character } from '../../../../model/campaign/creature';
import type { TraitModifier, TraitSource } from '../../../../model/content/effect';
import type { Modifier } from '../../../api/combat';
import type { House } from '../../../api/game';
import { numberInCell } from '../tables/cells';
import { AGEING, AGES, DEXTERITY, STRENGTH, WISDOM } from './ability-tables';
import { armorOf } from './arms';
import { labelOf } from './house-rules';

export interface ClassLevel {
  readonly classId: string;
  readonly level: number;
}

export const WARRIORS = ['fighter', 'paladin', 'ranger'];
export const MAGES = ['magic-user', 'illusionist'];

/** The first of each is its prime requisite. */
export const PRIMES: Readonly<Record<string, readonly Ability[]>> = {
  cleric: ['wis'],
  druid: ['wis', 'cha'],
  fighter: ['str'],
  paladin: ['str', 'wis'],
  ranger: ['str', 'int', 'wis'],
  'magic-user': ['int'],
  illusionist: ['int', 'dex'],
  thief: ['dex'],
  assassin: ['dex', 'str', 'int'],
  monk: ['wis', 'dex', 'str'],
};

export function classLevelsOf(character: ClassesAndLevel): ClassLevel[] {
  return splitCareers(character);
}

/** Its highest level in any of these classes, and 0 if it has none of them. */
export function levelIn(character: ClassesAndLevel, ...classIds: string[]): number {
  return splitCareers(character).reduce(
    (best, { classId, level }) => (classIds.includes(classId) ? Math.max(best, level) : best),
    0,
  );
}

export function isDualClassed({ careers }: ClassesAndLevel): boolean {
  return careers?.some(({ former }) => former) ?? false;
}

/** By the book, the class that a dual-classed character has left and not yet passed. Using it earns no experience. */
export function dormantClassOf(house: House, character: ClassesAndLevel): ClassLevel | undefined {
  if (!isDualClassed(character) || house.on('open-dual-classing')) return undefined;
  const careers = splitCareers(character);
  const followed = careers.find(({ former }) => !former);
  return followed && careers.find(({ former, level }) => former && level >= followed.level);
}

/** The classes whose attack matrices and saves it has the use of. */
export function classesInUse(house: House, character: ClassesAndLevel): ClassLevel[] {
  const dormant = dormantClassOf(house, character);
  return classLevelsOf(character).filter(({ classId }) => classId !== dormant?.classId);
}

/** The level of the whole character, with the house rule that makes it more than its highest. */
export function totalLevelOf(house: House, character: ClassesAndLevel): { level: number; rule?: string } {
  const levels = classLevelsOf(character).map(({ level }) => level);
  const highest = Math.max(...levels);
  const others = levels.reduce((sum, level) => sum + level, -highest);
  const dual = isDualClassed(character);
  const ruleId = dual ? 'open-dual-classing' : 'open-multi-classing';
  if (others === 0 || !house.on(ruleId)) return { level: highest };
  return { level: highest + (dual ? others : Math.floor(others / 2)), rule: labelOf(ruleId) };
}

/** Until they are chosen, they are its classes' prime requisites and then its best score. */
export function favouredOf(house: House, character: Character): { chosen: Ability[]; bonus: number } {
  const { favoured, abilities } = character;
  const primes = classLevelsOf(character).flatMap(({ classId }) => PRIMES[classId]?.[0] ?? []);
  const best = ABILITIES.toSorted((a, b) => (abilities[b] ?? 0) - (abilities[a] ?? 0));
  return {
    chosen: favoured ?? [...new Set([...primes, ...best])].slice(0, 2),
    bonus: 1 + Math.floor(totalLevelOf(house, character).level / 4),
  };
}

export function mayBeExceptional(house: House, character: Character): boolean {
  return levelIn(character, ...WARRIORS) > 0 || (character.race === 'half-orc' && house.on('racial-strength'));
}

/** A grey elf is an elf in all but scores and years. */
export function baseRace(race: string): string {
  return race === 'grey elf' ? 'elf' : race;
}

const STAGES = ['young adult', 'mature', 'middle-aged', 'old', 'venerable'];
const AGED: readonly Ability[] = ['str', 'dex', 'con', 'int', 'wis'];

/** Its stage of life, with what that and the earlier ones do to its scores. */
export function stageOfLife(house: House): (character: Pick<Character, 'race' | 'age'>) => TraitSource | null {
  const [ages, changes] = [lookUp(house, AGES), lookUp(house, AGEING)];
  return ({ race, age = 0 }) => {
    const reached = STAGES.filter((_stage, index) => age >= (numberInCell(ages.row(race)[index]) || Infinity));
    const label = reached.at(-1);
    if (!label) return null;
    const abilities = AGED.map((ability, column) => {
      const add = reached.reduce((sum, context) => sum + numberInCell(changes.row(context)[column]), 0);
      return [ability, ability === 'wis' ? { add } : { add, most: 18 }] as const;
    });
    return { label, traits: { abilities: Object.fromEntries(abilities.filter(([, { add }]) => add !== 0)) } };
  };
}

export interface AdjustedScores extends Partial<Record<Ability, number>> {
  /** What follows a Strength of 18, or 0. */
  readonly percentile: number;
}

/** Scores after age and, unless `lasting`, after magic and afflictions. A thing that `is` "18/00" gives that percentile. */
export function scoresOf(house: House): (character: Character, lasting?: boolean) => AdjustedScores {
  const stageOf = stageOfLife(house);
  const scoresWhen =
    (lasting: boolean) =>
    (character: Character): AdjustedScores => {
      const { abilities, ageing, conditions, exceptionalStrength = 0 } = character;
      const sources = [
        (ageing ? stageOf(character) : null) ?? [],
        lasting ? [] : wornSources(character),
        lasting ? [] : conditions.flatMap(({ name, traits }) => (traits ? { label: name, traits } : [])),
      ].flat();
      const scores = { ...abilities };
      for (const ability of sources.length > 0 ? (Object.keys(scores) as Ability[]) : [])
        scores[ability] = adjustedScore(sources, ability, scores[ability] ?? 0);
      if (valuesOf(sources, 'is').flat().includes('18/00') && (scores.str ?? 0) <= 18)
        return { ...scores, str: 18, percentile: 100 };
      return { ...scores, percentile: scores.str === 18 ? exceptionalStrength : 0 };
    };
  const [own, present] = [recalled(scoresWhen(true)), recalled(scoresWhen(false))];
  return (character, lasting = false) => (lasting ? own : present)(character);
}

const BEASTS = 'animal vermin rat spider beetle centipede ant frog toad lizard snake bat weasel scorpion'.split(' ');
const GIANTS = ['ogre', 'troll', 'giant', 'titan'];
const KNACKS: Readonly<Record<string, TraitModifier[]>> = {
  dwarf: [
    { on: 'attack', value: 1, when: ['orc', 'half-orc', 'goblin', 'hobgoblin'] },
    { on: 'armor', value: 4, when: GIANTS, unless: BEASTS },
  ],
  gnome: [
    { on: 'attack', value: 1, when: ['kobold', 'goblin'] },
    { on: 'armor', value: 4, when: [...GIANTS, 'gnoll', 'bugbear'], unless: BEASTS },
  ],
};
const HARDY: Readonly<Record<string, string[]>> = {
  dwarf: ['magic', 'poison'],
  gnome: ['magic'],
  halfling: ['magic', 'poison'],
};

function racialTraits({ race, stats }: Character, con = 0): TraitSource[] {
  if (race === 'human') return [];
  const when = stats.save === undefined && con > 3 ? HARDY[race] : undefined;
  const modifiers = [...(KNACKS[race] ?? [])];
  if (when) modifiers.push({ on: 'save', value: Math.floor(con / 3.5), when });
  return [{ label: race, traits: { is: [baseRace(race)], infravision: race === 'halfling' ? 30 : 60, modifiers } }];
}

function source(label: string, modifiers: (TraitModifier | false)[]): TraitSource[] {
  const telling = modifiers.filter((each) => each !== false).filter(({ value }) => value !== 0);
  return telling.length > 0 ? [{ label, traits: { modifiers: telling } }] : [];
}

/** What scores, race and age give. A number that is typed on the sheet is taken to include them. */
export function natureOf(house: House): (character: Character) => TraitSource[] {
  const [strength, dexterity, wisdom] = [lookUp(house, STRENGTH), lookUp(house, DEXTERITY), lookUp(house, WISDOM)];
  const [scores, stageOf] = [scoresOf(house), stageOfLife(house)];
  return (character) => {
    const { race, classId, stats, ageing } = character;
    const { str = 10, dex = 10, wis = 10, con, percentile } = scores(character);
    const monk = levelIn(character, 'monk') > 0;
    const [hit, damage] = monk ? [] : strength.row(strengthRank(str, percentile));
    const [missile, armor] = dexterity.row(dex);
    const aims = stats.attackBonus === undefined;
    const stage = ageing ? stageOf(character) : null;
    const sources = [
      ...(stage ? [stage] : []),
      ...source(`Strength${strength.note}`, [
        aims && { on: 'attack', value: numberInCell(hit), when: ['melee'] },
        stats.damage === undefined && { on: 'damage', value: numberInCell(damage), when: ['melee', 'thrown'] },
      ]),
      ...source(`Dexterity${dexterity.note}`, [
        aims && { on: 'attack', value: numberInCell(missile), when: ['missile'] },
        !monk && stats.armorClass === undefined && { on: 'armor', value: -numberInCell(armor) },
      ]),
      ...source(`Wisdom${wisdom.note}`, [
        { on: 'save', value: numberInCell(wisdom.row(wis)[0]), when: ['charm', 'fear', 'illusion', 'mental'] },
      ]),
      ...racialTraits(character, con),
    ];
    if (house.on('favoured-abilities')) {
      const { chosen, bonus } = favouredOf(house, character);
      sources.push(...source(labelOf('favoured-abilities'), [{ on: 'check', value: bonus, when: chosen }]));
    }
    if (race === 'halfling' && house.on('halfling-throwers'))
      sources.push(...source(labelOf('halfling-throwers'), [{ on: 'attack', value: 1, when: ['sling', 'thrown'] }]));
    if (MAGES.includes(classId) && house.on('magic-users-in-armour') && armorOf(character))
      sources.push({ label: labelOf('magic-users-in-armour'), traits: { cannotCast: true } });
    return sources;
  };
}

const MONKS_RESIST_FROM = 9;

/** The percent chance that it shrugs off sleep or a charm before any save, and what gives it. */
export function resistanceOf(character: Character, tags: readonly string[]): Modifier {
  const { race } = character;
  const charm = tags.includes('charm');
  const blood = !charm && !tags.includes('sleep') ? 0 : baseRace(race) === 'elf' ? 90 : race === 'half-elf' ? 30 : 0;
  const past = charm ? levelIn(character, 'monk') - MONKS_RESIST_FROM : -1;
  const will = past < 0 ? 0 : 50 + 5 * past;
  return will > blood ? { label: 'a monk’s will (filled in)', value: will } : { label: 'elven blood', value: blood };
}
