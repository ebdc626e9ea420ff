import type { Context } from '../campaign/commands/command';
import type { Character } from '../campaign/creature';
import type { Scene } from '../rules/ruleset';

export interface PartyRules {
  /** Spells a day, from spell level 1 upward. */
  slotsOf(character: Character): readonly number[];
  /** Whether it picks its spells in advance, or casts any that it knows. */
  prepares(character: Character): boolean;
  loseLevel(scene: Scene, character: Character): void;
  /** Called by the clock at each dawn. */
  onDawn(context: Context): void;
}
