import type { Dice } from '../../dice/source';
import type { Character } from '../../model/campaign/creature';
import type { ClassCareer } from './classes';

/** The optional details that the rules give one character, each with its limits. The sheet shows no others. */
export interface OptionsOffered {
  readonly exceptionalStrength?: boolean;
  readonly age?: { readonly stage: string; readonly changes: string };
  readonly proficiencies?: {
    readonly slots: number;
    readonly used: number;
    /** For a weapon that is not on the list. */
    readonly penalty: number;
    readonly allows: (weapon: string) => boolean;
  };
  readonly specialisations?: {
    /** The ranks that it has to spend. */
    readonly ranks: number;
    readonly weapons: boolean;
    /** Ways of fighting that can be chosen in place of a weapon. */
    readonly styles: readonly string[];
  };
  readonly favoured?: { readonly chosen: NonNullable<Character['favoured']>; readonly bonus: number };
  readonly skillPoints?: {
    readonly total: number;
    readonly most: number;
    readonly skills: readonly { readonly id: string; readonly label: string; readonly points: number }[];
  };
  readonly deity?: boolean;
  /** Whether it has a bonus proficiency that need not be in a weapon. */
  readonly bonusSkill?: boolean;
  /** How many more languages its Intelligence lets it learn. */
  readonly languages?: number;
}

export interface CharacterOptionRules {
  offeredTo(character: Character): OptionsOffered;
  /** Fills in whatever a new character was not given. Returns lines that explain it. */
  begin(dice: Dice, character: Character, careers: readonly ClassCareer[], weapons: readonly string[]): string[];
  /** Applies what a new level brings. Returns lines that explain it. */
  advance(character: Character): string[];
  /** What each rating of play is called, the best first, where play is rated. */
  readonly ratings?: readonly string[];
}
