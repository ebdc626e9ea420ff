import { adjustedScore, sharesTag, valuesOf } from '../../../../engine/effects/traits';
import { wornSources } from '../../../../engine/items/worn';
import { type ClassesAndLevel, splitCareers } from '../../../../engine/party/careers';
import { classIndexOf } from '../../../../engine/party/class-index';
import { strengthRank } from '../../../../engine/tables/reader';
import { ABILITIES, type Ability, type Character } from '../../../../model/campaign/creature';
import type { ClassProgress } from '../../../../model/campaign/party';
import type { TraitModifier, TraitSource } from '../../../../model/content/effect';
import type { ClassCareer, ClassIndex } from '../../../api/classes';
import type { Modifier } from '../../../api/combat';
import type { House } from '../../../api/game';
import { fightingClasses, hardiness } from '../../../kit/features';
import { armorOf } from './allowed-weapons';
import { labelOf } from './house-rules';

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

/** The classes whose attack matrices and saves it has the use of. */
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

/** Until they are chosen, they are its classes' prime requisites and then its best score. */
export function favouredOf(house: House, character: Character): { chosen: Ability[]; bonus: number } {
  const { favoured, abilities } = character;
  const primes = classIndexOf(house)
    .careersOf(character)
    .flatMap(({ rule }) => rule.primes[0] ?? []);
  const best = ABILITIES.toSorted((a, b) => (abilities[b] ?? 0) - (abilities[a] ?? 0));
  return {
    chosen: favoured ?? [...new Set([...primes, ...best])].slice(0, 2),
    bonus: 1 + Math.floor(totalLevelOf(house, character).level / 4),
  };
}

export function mayBeExceptional(house: House, character: Character): boolean {
  return ['exceptional-strength', 'racial-strength'].some((procedure) =>
    classIndexOf(house).feature(character, procedure),
  );
}

const STAGES = ['young adult', 'mature', 'middle-aged', 'old', 'venerable'];
const AGED: readonly Ability[] = ['str', 'dex', 'con', 'int', 'wis'];

/** Its stage of life, with what that and the earlier ones do to its scores. */
export function stageOfLife(house: House): (character: Pick<Character, 'race' | 'age'>) => TraitSource | null {
  const changes = house.table('ageing');
  return ({ race, age = 0 }) => {
    const { ages = [] } = classIndexOf(house).findRace(race) ?? {};
    const reached = STAGES.filter((_stage, index) => age >= ((ages[index] ?? 0) || Infinity));
    const label = reached.at(-1);
    if (!label) return null;
    const abilities = AGED.map((ability) => {
      const add = reached.reduce((sum, stage) => sum + changes.number(stage.replace(' ', '-'), ability), 0);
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
  return (character, lasting = false) => {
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
}

function source(label: string, modifiers: (TraitModifier | false)[]): TraitSource[] {
  const telling = modifiers.filter((each) => each !== false).filter(({ value }) => value !== 0);
  return telling.length > 0 ? [{ label, traits: { modifiers: telling } }] : [];
}

/** What scores, race, class and age give. A number that is typed on the sheet is taken to include them. */
export function natureOf(house: House): (character: Character) => TraitSource[] {
  const [strength, dexterity, wisdom] = [house.table('strength'), house.table('dexterity'), house.table('wisdom')];
  const [scores, stageOf] = [scoresOf(house), stageOfLife(house)];
  const index = classIndexOf(house);
  return (character) => {
    const { stats, ageing } = character;
    const { str = 10, dex = 10, wis = 10, con, percentile } = scores(character);
    const monk = index.levelFor(character, 'open-hand') > 0;
    const might = (column: string): number => (monk ? 0 : strength.number(strengthRank(str, percentile), column));
    const aims = stats.attackBonus === undefined;
    const stage = ageing ? stageOf(character) : null;
    const sources = [
      ...(stage ? [stage] : []),
      ...source(`Strength${strength.note}`, [
        aims && { on: 'attack', value: might('hit'), when: ['melee'] },
        stats.damage === undefined && { on: 'damage', value: might('damage'), when: ['melee', 'thrown'] },
      ]),
      ...source(`Dexterity${dexterity.note}`, [
        aims && { on: 'attack', value: dexterity.number(dex, 'reaction'), when: ['missile'] },
        !monk && stats.armorClass === undefined && { on: 'armor', value: -dexterity.number(dex, 'armor') },
      ]),
      ...source(`Wisdom${wisdom.note}`, [
        { on: 'save', value: wisdom.number(wis, 'saves'), when: ['charm', 'fear', 'illusion', 'mental'] },
      ]),
      ...hardiness(index, character, con),
      ...index.traitsOf(character),
    ];
    if (house.on('favoured-abilities')) {
      const { chosen, bonus } = favouredOf(house, character);
      sources.push(...source(labelOf('favoured-abilities'), [{ on: 'check', value: bonus, when: chosen }]));
    }
    const hindered = index.careersOf(character).length === 1 && index.feature(character, 'no-spells-in-armour');
    if (hindered && armorOf(character)) sources.push({ label: hindered.label, traits: { cannotCast: true } });
    return sources;
  };
}

/** The best percent chance that it shrugs off an effect before any save, and what gives it. */
export function resistanceOf(index: ClassIndex, character: Character, tags: readonly string[]): Modifier | undefined {
  return index
    .featuresOf(character)
    .filter((feature) => feature.procedure === 'resist' && sharesTag(feature.tags, tags))
    .sort((a, b) => b.value - a.value)[0];
}
