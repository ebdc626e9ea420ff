import { hasCondition, removeCondition, setCondition } from '../../engine/effects/conditions';
import { type Creature, isFoe } from '../../model/campaign/creature';
import { countsAs } from '../../model/content/monster';
import type { SpecialAction } from '../api/combat';

/** For a monster with the tag of those that shun daylight: the action that gives them all its condition, or ends it. */
export function daylightActions(creature: Creature, tag: string, condition: string): SpecialAction[] {
  if (!isFoe(creature) || !countsAs(creature.monster, tag)) return [];
  const lit = hasCondition(creature, condition);
  return [
    {
      power: {
        name: lit ? 'Daylight penalty off' : 'Daylight penalty on',
        summary: 'For all in the fight who shun it: −1 to hit while it lasts.',
        targets: 'none',
        effects: [],
      },
      free: true,
      perform({ fight }) {
        for (const each of Object.values(fight?.foes ?? { creature }).filter(({ monster }) => countsAs(monster, tag))) {
          if (lit) removeCondition(each, condition);
          else setCondition(each, { name: condition, rounds: null });
        }
      },
    },
  ];
}
