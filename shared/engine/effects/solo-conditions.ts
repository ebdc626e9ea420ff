import type { Creature } from '../../model/campaign/creature';
import type { CommandContext } from '../../rules/api/context';
import { removeConditions } from './conditions';

/** A game's rules put these tags on conditions to tell solo play what to do. This one ends on leaving the room. */
export const ROOM_BOUND = 'room-bound';
/** The monster is beaten, and its treasure can be had. */
export const YIELDS = 'yields';
/** The monster is running, and gets away unless it is attacked. */
export const RUNNING = 'running';
/** The character is alive, but can no longer be played. */
export const LOST = 'lost';
/** A place of healing cures the condition. */
export const DISEASE = 'disease';

/** The condition of one who has no light. */
export const IN_THE_DARK = 'in the dark';

export function conditionTagged({ conditions }: Creature, tag: string): string | undefined {
  return conditions.find(({ tags }) => tags?.includes(tag))?.name;
}

export function endWithRoom({ log }: CommandContext, creature: Creature): void {
  for (const { name } of removeConditions(creature, ({ tags }) => tags?.includes(ROOM_BOUND) ?? false))
    log({
      kind: 'condition-ended',
      about: name,
      who: `${creature.name}:`,
      did: name,
      what: 'ends',
      why: 'with the room',
    });
}
