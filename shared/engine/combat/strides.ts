import type { Creature } from '../../model/campaign/creature';
import type { Fight, Seat } from '../../model/campaign/fight';
import type { Strides } from '../../rules/api/battlefield';
import type { Ruleset } from '../../rules/api/ruleset';

/** How many feet a creature may go this round, before any that it has already gone. */
export function stridesOf({ combat: { moves }, movement }: Ruleset, creature: Creature): Strides {
  const speed = movement.feetPerRound(creature);
  const { walk, strike, shoot, charge, withdraw, flee } = moves.strides;
  const feet = (times: number): number => Math.floor(speed * times);
  return {
    walk: feet(walk),
    strike: Math.max(feet(strike), Math.min(feet(1), moves.freeStep)),
    shoot: feet(shoot),
    charge: feet(charge),
    withdraw: feet(withdraw),
    flee: feet(flee),
  };
}

/** How far it has already gone this round. */
export function feetGone({ round }: Fight, { moved }: Seat): number {
  return moved !== undefined && moved.round === round ? moved.feet : 0;
}
