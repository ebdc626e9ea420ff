import { adjustedScore, valuesOf } from '../../../../engine/effects/traits';
import { wornSources } from '../../../../engine/items/worn';
import { classIndexOf } from '../../../../engine/party/class-index';
import { ABILITIES, type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Ability, TraitSource } from '../../../../model/content/effect';
import type { House } from '../../../api/game';
import { totalLevelOf } from './careers';

/** A character's favoured abilities. Until the player chooses, they are its prime requisites and then its best score. */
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

/** A character's stage of life, with what that stage and the earlier ones do to its scores. */
export function stageOfLife(house: House, { race, age = 0 }: Pick<Character, 'race' | 'age'>): TraitSource | null {
  const changes = house.table('ageing');
  const { ages = [] } = classIndexOf(house).findRace(race) ?? {};
  const reached = STAGES.filter((_stage, index) => age >= ((ages[index] ?? 0) || Infinity));
  const label = reached.at(-1);
  if (!label) return null;
  const abilities = AGED.map((ability) => {
    const add = reached.reduce((sum, stage) => sum + changes.number(stage.replace(' ', '-'), ability), 0);
    return [ability, ability === 'wis' ? { add } : { add, most: 18 }] as const;
  });
  return { label, traits: { abilities: Object.fromEntries(abilities.filter(([, { add }]) => add !== 0)) } };
}

interface AdjustedScores extends Partial<Record<Ability, number>> {
  /** The percentile of exceptional Strength, or 0. */
  readonly percentile: number;
}

/** A character's scores after age and, unless `lasting`, after magic and conditions. The tag "18/00" gives that Strength. */
export function scoresOf(house: House, character: Character, lasting = false): AdjustedScores {
  const { abilities, ageing, conditions, exceptionalStrength = 0 } = character;
  const sources = [
    (ageing ? stageOfLife(house, character) : null) ?? [],
    lasting ? [] : wornSources(character),
    lasting ? [] : conditions.flatMap(({ name, traits }) => (traits ? { label: name, traits } : [])),
  ].flat();
  const scores = { ...abilities };
  for (const ability of sources.length > 0 ? (Object.keys(scores) as Ability[]) : [])
    scores[ability] = adjustedScore(sources, ability, scores[ability] ?? 0);
  if (valuesOf(sources, 'is').flat().includes('18/00') && (scores.str ?? 0) <= 18)
    return { ...scores, str: 18, percentile: 100 };
  return { ...scores, percentile: scores.str === 18 ? exceptionalStrength : 0 };
}

/** Dexterity's reaction adjustment, which shortens surprise and eases fighting with two weapons. */
export function reactionAdjustment(house: House, creature: Creature): number {
  const score = isFoe(creature) ? undefined : scoresOf(house, creature).dex;
  return score === undefined ? 0 : house.table('dexterity').number(score, 'reaction');
}
