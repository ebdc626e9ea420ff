import type { Point } from '../../../geometry/shapes';
import type { Routine } from '../../../model/content/monster';
import type { Id } from '../../../model/fields';
import type { Strides } from '../../../rules/api/battlefield';
import type { FightContext } from '../../../rules/api/context';
import type { PowerChoice } from '../../combat/choices/powers';
import type { Crowd, Route } from '../crowd';
import type { Lie } from '../templates';
import type { Token } from '../tokens';

export type Deed = 'strike' | 'charge' | 'shoot' | 'power' | 'advance' | 'wait' | 'withdraw' | 'flee';

/** One way of attacking. `place` is that of a monster's routine in its stat block, where it has a choice. */
export interface Arms {
  readonly attacks: Routine;
  readonly place?: number;
  readonly isHeld?: boolean;
}

export interface PlannedPower {
  readonly choice: PowerChoice;
  /** For one with an area: where that lies, and the ground that it covers. */
  readonly lie?: Lie;
  readonly outlines?: readonly (readonly Point[])[];
}

/** What one creature will do with its turn: a route, and a deed at the end of it. */
export interface Move extends Route {
  readonly id: Id;
  readonly does: Deed;
  readonly targetId?: Id | undefined;
  readonly arms?: Arms | undefined;
  readonly power?: PlannedPower;
  /** The doors that it opens. */
  readonly doorIds?: readonly Id[];
  /** A rule that the referee's order breaks. */
  readonly warning?: string | undefined;
}

/** A creature whose move is being chosen. */
export interface Turn {
  readonly context: FightContext;
  readonly crowd: Crowd;
  readonly mover: Token;
  /** What is left of each this round. */
  readonly strides: Strides;
  readonly enemies: readonly Token[];
  /** How many have been sent against each enemy so far. */
  readonly attackers: ReadonlyMap<Id, number>;
}

export function stay({ id, at }: Token): Move {
  return { id, path: [at], feet: 0, does: 'wait' };
}

export function isAttack({ does }: Move): boolean {
  return does === 'strike' || does === 'charge' || does === 'shoot';
}
