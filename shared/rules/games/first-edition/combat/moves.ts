import { SEGMENTS_A_ROUND } from '../../../../engine/effects/spans';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import type { SizeClass } from '../../../../model/content/monster';
import type { MoveRules } from '../../../api/battlefield';
import type { House } from '../../../api/game';
import { NO_DEXTERITY, NO_SHIELD, type SituationRule } from '../../../kit/situation';
import { weaponOf } from '../items/weapons';
import { FREE_SEGMENT } from './surprise';

/** The length of a claw, a bite or a weapon that is not listed, by its owner's size (filled in). */
const UNLISTED_FEET: Readonly<Record<SizeClass, number>> = {
  tiny: 0,
  small: 1,
  medium: 2,
  large: 4,
  huge: 8,
  gargantuan: 12,
};

const sizeOf = (creature: Creature): SizeClass =>
  isFoe(creature) ? (creature.monster.sizeClass ?? 'medium') : 'medium';

export function createMoves(house: House): MoveRules {
  return {
    strides: { walk: 1, strike: 0, shoot: 0, charge: 2, withdraw: 0.5, flee: 2 },
    freeStep: 10,
    leastCharge: 10,
    roundsBetweenCharges: 10,
    setWeapon: 'doubles',
    freeBlows: true,
    closingIsSafe: true,
    meeting: { feet: 70, dice: '1d6+4', surprised: 20, filledIn: true },
    summaries: {
      charge: '+2 to hit, but a longer weapon strikes first',
      set: 'strikes first at a charger, for double damage',
      withdraw: 'half a move (filled in), and no attack',
      flee: 'each foe has a free blow at +4',
    },
    // Each free segment adds a tenth of a move.
    shareOfStride: ({ phase }) =>
      phase?.startsWith(FREE_SEGMENT) ? Number(phase.split('-')[1]) / SEGMENTS_A_ROUND : 1,
    lengthOf: (wielder, attack) => weaponOf(house, attack)?.lengthFeet ?? UNLISTED_FEET[sizeOf(wielder)],
  };
}

const FROM_BEHIND = [NO_SHIELD, NO_DEXTERITY];

export const SITUATIONS: SituationRule = {
  cover: { label: 'half cover', value: -4 },
  dark: { label: 'in the dark', value: -4 },
  flank: { label: 'from the flank', value: 0, tags: [NO_SHIELD] },
  rear: { label: 'from behind', value: 2, tags: FROM_BEHIND },
  charge: { label: 'charging', value: 2 },
  atCharger: { label: 'target charging', value: 0, tags: [NO_DEXTERITY] },
  atFleeing: { label: 'target fleeing', value: 4, tags: FROM_BEHIND },
};
