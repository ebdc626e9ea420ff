import { classIndexOf } from '../../../../engine/party/class-index';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import type { ClassIndex } from '../../../api/classes';
import type { RollContext } from '../../../api/context';
import type { RollCheck } from '../../../kit/ability-check';
import { fiveSaves, type FiveSaves, type SaveRule } from '../../../kit/five-saves';
import type { Footing } from '../parts';
import { resistanceOf } from '../party/scores';

const SAVE_KINDS: SaveRule['kinds'] = [
  {
    id: 'poison',
    label: 'paralysis, poison or death',
    short: 'Poison',
    tags: ['poison', 'paralysis', 'death', 'disease'],
  },
  {
    id: 'petrify',
    label: 'petrifaction or polymorph',
    short: 'Stone',
    tags: ['petrification', 'petrify', 'stone', 'polymorph', 'dodge'],
  },
  { id: 'wand', label: 'rod, staff or wand', short: 'Wand', tags: ['wand', 'rod', 'staff'] },
  { id: 'breath', label: 'breath', short: 'Breath', tags: ['breath'] },
  { id: 'spell', label: 'spells', short: 'Spell', tags: ['spell', 'magic'] },
];

/** Elven blood, or a monk's will, may shrug off sleep or a charm before any save. */
export function shrugsOff(
  index: ClassIndex,
  { dice, log }: RollContext,
  creature: Creature,
  tags: readonly string[],
): boolean {
  if (isFoe(creature)) return false;
  const { label = '', value: chance = 0 } = resistanceOf(index, creature, tags) ?? {};
  if (chance === 0) return false;
  const face = dice.roll(100);
  const why = `d100 ${face}, ${label} resists on ${chance} or less`;
  log?.({
    kind: 'check',
    about: 'resist',
    success: face <= chance,
    who: creature.name,
    did: face <= chance ? 'resists' : 'fails to resist',
    why,
  });
  return face <= chance;
}

export function savesUnder({ house, traitsOf, numbers }: Footing, checkAbility: RollCheck): FiveSaves {
  const saves = fiveSaves(
    traitsOf,
    {
      kinds: SAVE_KINDS,
      precedence: ['wand', 'breath', 'poison', 'petrify', 'spell'],
      targetOf: (creature, _column, key) => numbers.saveOf(creature, key),
      noteOf: (creature) => (creature.stats.save === undefined ? numbers.saveNote(creature) : ''),
    },
    checkAbility,
  );

  return {
    ...saves,
    rollSave: (context, creature, saveRequest, ruling) =>
      shrugsOff(classIndexOf(house), context, creature, saveRequest.tags) ||
      saves.rollSave(context, creature, saveRequest, ruling),
  };
}
