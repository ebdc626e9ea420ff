import type { DiceExpression } from '../../dice/expression';
import type { CreatureState } from '../../model/campaign/creature-state';
import type { Traits, TraitSource } from '../../model/content/effect';
import type { Attack, Routine } from '../../model/content/monster';
import type { Modifier } from './combat';

/** What a creature's traits alone say of it. It is quick to work out, so it can be asked of a whole fight. */
export interface CreatureStatus {
  readonly traits: readonly TraitSource[];
  /** The traits that any of its sources gives it. */
  readonly traitKeys: ReadonlySet<keyof Traits>;
  readonly isHelpless: boolean;
  /** Whether it is helpless, or is otherwise kept from attacking. */
  readonly isHindered: boolean;
  readonly isUnseen: boolean;
  readonly seesUnseen: boolean;
  readonly pace: 'first' | 'in turn' | 'last';
  readonly initiativeBonus: number;
}

/** How a creature attacks and defends itself, whoever its opponent is. */
export interface Profile {
  readonly creature: CreatureState;
  readonly traits: readonly TraitSource[];
  /** What it counts as. */
  readonly tags: readonly string[];
  /** Those of the weapon in its hand, or of its routine. */
  readonly attacks: Routine;
  readonly shoots: boolean;
  /** Whether any of its attacks does more than damage. */
  readonly hasRiders: boolean;
  /** Whether it loses attacks as it is wounded, as a hydra does. */
  readonly hasHeads: boolean;
  /** 2 when it is hasted, and 0.5 when it is slowed. */
  readonly attackRate: number;
  readonly actsTwice: boolean;
  readonly isBerserk: boolean;
  /** The speed factor of the weapon in hand, where the game has them. A lower one is quicker, and 0 is not known. */
  readonly weaponSpeed: number;
  /** How many segments of surprise it avoids, where the game counts them. */
  readonly reaction: number;
  /** Whether a blow in melee can change its gear, as by bending a silver blade. */
  readonly hasFragileGear: boolean;
  /** Whether it has a condition that ends when it attacks, is hurt or is distracted. */
  readonly hasFragileCondition: boolean;
  readonly immunities: readonly string[];
  /** Whether anything but its armour can alter what a blow does to it. */
  readonly hasDefences: boolean;
  /** Whether it has a power that goes off by itself. */
  readonly hasTriggers: boolean;
  readonly eatsMetal: boolean;
}

/** What a hit does before the dice are rolled. */
export interface DamageTerms {
  readonly dice: DiceExpression;
  /** A poor weapon rolls its best result again, and a good one its worst. */
  readonly quality: Attack['quality'];
  /** The dice are multiplied by each of these, for the attacker's size. */
  readonly sizeFactors: readonly number[];
  /** Names what doubles the dice, if anything does. */
  readonly doubledBy: string | undefined;
  readonly modifiers: readonly Modifier[];
  /** The sum of the modifiers. */
  readonly bonus: number;
  /** What is left of the whole, where the attacker is weakened. */
  readonly share: number;
  /** Added to the end of the log's explanation. */
  readonly note: string | undefined;
}

/** All that can be known of one attack before its dice are rolled. Each game adds the terms of its own roll to hit. */
export interface Matchup {
  readonly attack: Attack;
  /** What kind of blow it is. */
  readonly tags: readonly string[];
  readonly damage: DamageTerms;
}
