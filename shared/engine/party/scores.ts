import { signed } from '../../base/words';
import type { Dice } from '../../dice/source';
import { ABILITIES, type Ability, type Character } from '../../model/campaign/creature';
import type { RaceRule, Scores } from '../../rules/api/classes';
import type { PointBuy } from '../../rules/api/party';
import type { Ruleset } from '../../rules/api/ruleset';
import { adjustedScore } from '../effects/traits';
import { pick } from './chance';

export function scores(
  ...[str, dex, con, int, wis, cha]: [number, number, number, number, number, number]
): Record<Ability, number> {
  return { str, dex, con, int, wis, cha };
}

/** A score after magic and afflictions; undefined until one is typed in. */
export function currentScore({ traitsOf }: Ruleset, character: Character, ability: Ability): number | undefined {
  const own = character.abilities[ability];
  return own === undefined ? undefined : adjustedScore(traitsOf(character), ability, own);
}

/** "18/76" for exceptional Strength, and otherwise the number. */
export function scoreText(rules: Ruleset, character: Character, ability: Ability): string {
  const score = currentScore(rules, character, ability);
  const percentile = ability === 'str' && score === 18 ? character.exceptionalStrength : undefined;
  return percentile === undefined ? String(score ?? '') : `18/${String(percentile % 100).padStart(2, '0')}`;
}

const LOWEST = 3;

export function adjustedFor(race: RaceRule | undefined, abilities: Scores): Scores {
  const adjusted = { ...abilities };
  for (const ability of ABILITIES) {
    const [score, change] = [abilities[ability], race?.adjustments?.[ability]];
    if (score !== undefined && change) adjusted[ability] = Math.max(Math.min(score, LOWEST), score + change);
  }
  return adjusted;
}

export function pointsSpent(abilities: Scores): number {
  return Object.values(abilities).reduce((sum, score) => sum + score, 0);
}

export function pointObjections({ total, least, best }: PointBuy, abilities: Scores): string[] {
  const all = Object.values(abilities);
  const spent = pointsSpent(abilities);
  return [
    spent > total && `These scores cost ${spent} points, of ${total}.`,
    all.some((score) => score > best) && `No score can be bought above ${best}.`,
    all.filter((score) => score === best).length > 1 && `Only one score can be bought at ${best}.`,
    all.some((score) => score < least) && `A score under ${least} needs the referee’s leave.`,
  ].filter((objection) => typeof objection === 'string');
}

/** Meets the minimums, then spends the rest at random with a leaning to the primes. Given scores stand. */
export function buyScores(
  dice: Dice,
  points: PointBuy,
  given: Scores,
  minimums: Scores,
  primes: readonly Ability[],
): Scores {
  const bought = Object.fromEntries(
    ABILITIES.map((each) => [each, given[each] ?? Math.max(points.least, minimums[each] ?? 0)]),
  ) as Record<Ability, number>;
  while (pointsSpent(bought) < points.total) {
    const open = [...ABILITIES, ...primes, ...primes].filter(
      (each) => !(each in given) && bought[each] < points.best - 1,
    );
    if (open.length === 0) break;
    bought[pick(dice, open)]++;
  }
  return bought;
}

/** "CON +1, CHA -1". */
export function describeChanges(changes: Scores): string {
  return Object.entries(changes)
    .map(([ability, change]) => `${ability.toUpperCase()} ${signed(change)}`)
    .join(', ');
}
