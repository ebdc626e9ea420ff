import type { Ability, Character } from '../campaign/creature';
import { adjustedScore } from '../effects/traits';
import type { Ruleset } from '../rules/ruleset';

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
