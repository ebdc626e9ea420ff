import type { Dice } from '../../dice/source';
import type { Campaign } from '../../model/campaign/campaign';
import type { Creature } from '../../model/campaign/creature';
import type { Fight, Seat } from '../../model/campaign/fight';
import type { LogEvent } from '../../model/campaign/log';
import type { Monster } from '../../model/content/monster';
import type { Battlefield, Targeting } from './battlefield';
import type { Ruleset } from './ruleset';

/** What a command works on. `campaign` is a draft: whatever is done to it becomes the change's diff. */
export interface CommandContext extends RulesContext {
  readonly campaign: Campaign;
  readonly log: (event: LogEvent) => void;
}

/** All that a procedure may use besides its arguments. */
export interface RollContext {
  /** The referee's dice. */
  readonly dice: Dice;
  /** The dice of whoever makes the roll in question: faces typed in from the table come first. */
  readonly rollerDice: Dice;
  /** It is null in the simulator, so that no explanation is built. */
  readonly log: ((event: LogEvent) => void) | null;
  readonly clock: number;
}

export interface Combatant {
  readonly seat: Seat;
  readonly creature: Creature;
}

export interface Lineup {
  readonly fight: Fight;
  readonly combatants: readonly Combatant[];
}

/** What a procedure needs in order to apply the rules, in a fight or out of one. */
export interface RulesContext extends RollContext {
  readonly rules: Ruleset;
  readonly fight: Fight | null;
  /** Without one, everybody is face to face. */
  readonly battlefield?: Battlefield;
  /** Brings creatures in on the side of another. */
  readonly summon: (arrival: { monster: Monster; hitPoints: readonly number[]; beside: Creature | null }) => void;
}

export interface FightContext extends RulesContext, Lineup {
  readonly fight: Fight;
  readonly battlefield: Battlefield;
  readonly targeting: Targeting;
}
