import { type Creature, isFoe } from '../../../model/campaign/creature';
import type { RollContext } from '../../api/context';
import type { RollCheck } from '../../kit/ability-check';
import { fiveSaves, type FiveSaves } from '../../kit/five-saves';
import type { Footing } from './footing';
import { resistanceOf } from './party/profile';
import { SAVE_KINDS } from './tables/saves';

/** Elven blood, or a monk's will, may shrug off sleep or a charm before any save. */
export function shrugsOff({ dice, log }: RollContext, creature: Creature, tags: readonly string[]): boolean {
  if (isFoe(creature)) return false;
  const { label, value: chance } = resistanceOf(creature, tags);
  if (chance === 0) return false;
  const face = dice.roll(100);
  const why = `d100 ${face}, ${label} resists on ${chance} or less`;
  log?.({ who: creature.name, did: face <= chance ? 'resists' : 'fails to resist', why });
  return face <= chance;
}

export function savesUnder({ traitsOf, numbers }: Footing, checkAbility: RollCheck): FiveSaves {
  const saves = fiveSaves(
    traitsOf,
    {
      kinds: SAVE_KINDS,
      precedence: ['wand', 'breath', 'poison', 'petrify', 'spell'],
      targetOf: (creature, column) => numbers.saveOf(creature, column),
      noteOf: (creature) => (creature.stats.save === undefined ? numbers.saveNote(creature) : ''),
    },
    checkAbility,
  );

  return {
    ...saves,
    rollSave: (context, creature, saveRequest, ruling) =>
      shrugsOff(context, creature, saveRequest.tags) || saves.rollSave(context, creature, saveRequest, ruling),
  };
}
