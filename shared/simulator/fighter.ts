import type { DiceExpression } from '../dice/expression';
import { roundsUntilBack } from '../engine/combat/absence';
import { isHelpless, isStanding } from '../engine/combat/lineup';
import { sharesTag } from '../engine/effects/traits';
import type { Creature } from '../model/campaign/creature';
import type { Seat } from '../model/campaign/fight';
import type { Side } from '../model/fields';
import type { Combatant } from '../rules/api/context';
import type { Ruleset } from '../rules/api/ruleset';
import type { SimulatedCreature } from './creature-pool';

/** One who has been driven off for longer than this is beaten. */
const LONGEST_WAIT = 12;

export type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

export interface Fighter extends Writable<Combatant> {
  readonly player: SimulatedCreature;
  readonly start: Seat;
  firstQuarry: Combatant | undefined;
  readonly hitPoints: DiceExpression | null;
  /** Whether it has nothing to consider before it attacks. */
  readonly isPlain: boolean;
  readonly beganHelpless: boolean;
  readonly beganWeakened: boolean;
  /** In this fight: whether it has been down, helpless on its feet or weakened, and whether it is left to the monsters. */
  hasFallen: boolean;
  wasHelpless: boolean;
  wasWeakened: boolean;
  isAbandoned: boolean;
  /** The list of those afoot that it is in. */
  listedIn: Side | null;
}

/** Returns the hit points of those who are left. */
export function dropFallen(fighters: Fighter[]): number {
  let hitPoints = 0;
  let kept = 0;
  for (let at = 0; at < fighters.length; at++) {
    const fighter = fighters[at] as Fighter;
    if (isStanding(fighter)) {
      hitPoints += fighter.creature.hp;
      if (kept++ < at) fighters[kept - 1] = fighter;
    } else {
      fighter.seat.acted = fighter.seat.committed = false;
      fighter.listedIn = null;
      if (fighter.creature.hp <= 0) fighter.hasFallen = true;
    }
  }
  while (fighters.length > kept) fighters.pop();
  return hitPoints;
}

export function isMislisted(fighter: Fighter): boolean {
  return fighter.listedIn === null ? isStanding(fighter) : fighter.listedIn !== fighter.seat.side;
}

/** Whether one of a side has been banished or frightened off, and will soon be back. */
export function isAwaited(fighters: readonly Fighter[], side: Side): boolean {
  return fighters.some(
    (each) => each.seat.side === side && each.seat.leftBy !== undefined && roundsUntilBack(each) <= LONGEST_WAIT,
  );
}

const WEAKENING = ['poison', 'drain'];

export function isWeakened({ conditions }: Creature): boolean {
  return conditions.some(({ tags }) => sharesTag(tags, WEAKENING));
}

/** Notes what has befallen each, before healing or time hides it. */
export function noteHarm(party: readonly Fighter[], rules: Ruleset): void {
  for (const fighter of party) {
    const { creature } = fighter;
    if (creature.hp <= 0) fighter.hasFallen = true;
    if (creature.conditions.length === 0) continue;
    if (!fighter.beganWeakened) fighter.wasWeakened ||= isWeakened(creature);
    if (!fighter.beganHelpless && !fighter.hasFallen)
      fighter.wasHelpless ||= isStanding(fighter) && isHelpless(creature, rules);
  }
}
