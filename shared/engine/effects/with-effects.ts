import type { Ruleset } from '../../rules/api/ruleset';
import { enchantedAttacks } from './enchanted-attacks';
import { react } from './triggers';

/** Adds to a game's rules the parts of the effect vocabulary that work alike in every game. */
export function withEffects(game: Omit<Ruleset, 'derived' | 'react'>): Omit<Ruleset, 'derived'> {
  const { sheet } = game;
  return {
    ...game,
    react,
    sheet: {
      ...sheet,
      attacksOf: (creature) =>
        creature.conditions.length === 0 ? sheet.attacksOf(creature) : enchantedAttacks(game, creature),
    },
  };
}
