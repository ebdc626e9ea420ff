import type { Trap } from '../../model/campaign/adventure';
import type { Character } from '../../model/campaign/creature';
import type { Panel } from '../../model/campaign/panels';
import type { Ruling } from './combat';
import type { RollContext } from './context';

export interface Article {
  readonly title: string;
  readonly section: string;
  readonly text: string;
  /** Other words that people look it up by. Every procedure of play has this, if only empty. */
  readonly words?: string;
}

/** A leaf of the DM screen that comes with a game. Its id is stored in campaigns, so it never changes. */
export interface GameLeaf {
  readonly id: string;
  readonly name: string;
  readonly panels: readonly Panel[];
}

export interface RoundStep {
  readonly label: string;
  readonly text: string;
  /** How the ids of the phases in this step begin. */
  readonly phases: readonly string[];
}

export interface GameScreen {
  /** The order of a round, as the game has it without house rules. */
  readonly round: readonly RoundStep[];
  /** What the common conditions do, by their names. */
  readonly conditions: Readonly<Record<string, string>>;
  readonly leaves: readonly GameLeaf[];
}

/** One character's chance at a skill. */
export interface SkillChance {
  /** In a few characters: "35%", "2 in 6", "under 12". */
  readonly text: string;
  attempt(context: RollContext, ruling: Ruling): { passed: boolean; why: string };
}

/** Something tried while exploring. */
export interface Skill {
  readonly id: string;
  readonly label: string;
  /** Whether the whole party tries it together, one character alone, or it is rolled only for a trap in the key. */
  readonly by: 'party' | 'one' | 'key';
  readonly secret: boolean;
  /** The table whose panel shows it for each character who has it. */
  readonly tableId?: string;
  readonly rounds?: number;
  /** How often one character may try it at one place. */
  readonly once?: 'a level' | 'ever';
  /** A percent chance that the game's text does not give, and that the referee can type over. */
  readonly filledIn?: number;
  /** Where it is harder against a better opponent: the percent lost for each level above `aboveLevel`. */
  readonly opposed?: { readonly aboveLevel: number; readonly each: number; readonly note?: string };
  /** Null for a character who cannot try. `percent` is the filled-in chance now in force. */
  oddsOf(character: Character, percent: number): SkillChance | null;
}

/** A character's own skill, which helps with whichever check the referee picks. */
export interface SkillBonus {
  readonly name: string;
  readonly ruling: Ruling;
}

export interface Fuel {
  /** The tag of the item that is spent. */
  readonly tag: string;
  /** Added to each roll of its usage die. */
  readonly bonus?: number;
}

export interface ExploringRules {
  /** The game's rules in our own words, for the Rules view. */
  readonly reference: readonly Article[];
  readonly screen: GameScreen;
  /** Among them are `find-traps` and `remove-traps`, which the key uses. */
  readonly skills: readonly Skill[];
  readonly skillBonusesOf: (character: Character) => readonly SkillBonus[];
  /** Ready-made traps, which the referee can then edit. */
  readonly traps: readonly (Pick<Trap, 'name'> & Partial<Omit<Trap, 'id' | 'state'>>)[];
  /** The fuel for each light, by the light's name. */
  readonly fuels: Readonly<Record<string, Fuel>>;
  /** What a hurt monster regains at each dawn, and after how many nights it is whole in any case. */
  readonly monsterHealing: { readonly eachNight?: string; readonly wholeAfterNights?: number };
  readonly wanderingTableId: string;
  /** Set where real time, and not the game clock, calls for the check. */
  readonly realTimeCheck: { readonly minutes: number; readonly chance: number; readonly sides: number } | null;
  /** The table on which a wandering monster's reaction is rolled. */
  readonly reactionTableId: string | null;
  /** The condition that comes of exploring for so many turns without resting for one. */
  readonly weariness?: { readonly turns: number; readonly condition: string };
  /** Whether a party that carries a light cannot surprise. */
  readonly lightBetrays?: boolean;
  /** Whether a fight uses up a turn, however short it is. */
  readonly fightTakesTurn?: boolean;
  /** The condition that the party has while its light is out. */
  readonly darkness?: string;
}
