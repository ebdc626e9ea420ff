import type { Creature } from '../../model/campaign/creature';
import type { CommandContext } from '../../rules/api/context';
import { removeConditions } from './conditions';

/** Tags of conditions, by which a game's rules tell the app how to referee. */
export const ROOM_BOUND = 'room-bound';
/** The monster is beaten, and its treasure can be had. */
export const YIELDS = 'yields';
/** The monster is running, and gets away unless it is attacked. */
export const RUNNING = 'running';
/** The character lives, but is a player's no longer. */
export const LOST = 'lost';
/** What a place that cures takes away. */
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
