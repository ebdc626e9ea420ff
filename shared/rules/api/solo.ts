import type { Character, Foe } from '../../model/campaign/creature';
import type { Fight } from '../../model/campaign/fight';
import type { Power } from '../../model/content/effect';
import type { Monster } from '../../model/content/monster';
import type { CommandContext, RulesContext } from './context';
import type { Ruleset } from './ruleset';

/** A character of the game's top level for solo play. */
export interface ReadyHero {
  readonly name: string;
  readonly race: string;
  readonly classId: string;
  readonly alignment: string;
  readonly abilities: Character['abilities'];
  readonly hitPoints: number;
  /** Names in the game's spell list. Its book holds these and `spare`. */
  readonly prepared: readonly string[];
  readonly spare: readonly string[];
  readonly languages: readonly string[];
  /** Its gear, written like the treasure of an entry. The first of each kind is worn or wielded. */
  readonly things: string;
  readonly notes: string;
}

/** One of the character's special actions, and whether it can be used on this monster now. */
export interface Manoeuvre {
  readonly name: string;
  readonly hint: string;
  readonly allowed: boolean;
}

/** What a game provides so that the app can referee one player. */
export interface SoloRules {
  /** The house rules that solo play switches on. */
  readonly ruleIds: readonly string[];
  /** Those of them that hold only in a place that is warded. */
  readonly wardRuleIds: readonly string[];
  readonly topLevel: number;
  readonly ready: readonly ReadyHero[];
  /** The adventure that comes with it, as read from its file and not yet validated. */
  readonly adventure: { readonly title: string };
  readonly wandering: { readonly chance: number; readonly sides: number };
  /** What a wandering monster turns out to be. An ordinary table's checks ask it too. */
  readonly unmask?: (context: RulesContext, monster: Monster) => Monster;
  /** The spell that reads ahead to entries under the open sky. */
  readonly scoutingSpell: string;
  manoeuvres(rules: Ruleset, fight: Fight, hero: Character, foe: Foe): Manoeuvre[];
  objectionInFight(power: Power): string | null;
  /** Food, a day's sleep and its healing. Returns whether a monster comes. */
  rest(context: CommandContext, sleepers: readonly Character[]): boolean;
  study(context: CommandContext, character: Character): void;
}
