import { setCondition } from '../../../../engine/effects/conditions';
import { endConditions } from '../../../../engine/effects/harm';
import { adjustedScore } from '../../../../engine/effects/traits';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import type { SpecialAction } from '../../../api/combat';
import type { GameParts } from '../../../api/game';

const WEBBED = 'webbed';
const PARTLY_WEBBED = 'partly webbed';

/** A character with this Strength or less cannot move in a web. */
const TOO_WEAK = 12;
/** The distance from the middle of one of the spell's 10 ft cubes. */
const FEET_TO_EDGE = 5;
const PACE_BY_SIZE = { tiny: 0, small: 0, medium: 1, large: 2, huge: 10, gargantuan: 10 };

function feetWhenWebbed(parts: GameParts, creature: Creature): number {
  if (!isFoe(creature)) {
    const { str } = creature.abilities;
    return str !== undefined && adjustedScore(parts.traitsOf(creature), 'str', str) <= TOO_WEAK ? 0 : 1;
  }
  return PACE_BY_SIZE[creature.monster.sizeClass ?? 'medium'];
}

function strandsOn({ conditions }: Creature): Creature['conditions'][number] | undefined {
  return conditions.find(({ name, magical }) => magical && (name === WEBBED || name === PARTLY_WEBBED));
}

/** Gives the feet a round at which a creature moves through a web spell, or undefined if it is not in one. */
export function feetInWeb(parts: GameParts, creature: Creature): number | undefined {
  const strands = strandsOn(creature);
  return strands && feetWhenWebbed(parts, creature) * (strands.name === WEBBED ? 1 : 2);
}

export function webActions(parts: GameParts, creature: Creature): SpecialAction[] {
  const strands = strandsOn(creature);
  const feet = feetInWeb(parts, creature);
  if (!strands || !feet) return [];
  const summary = `${feet} ft a round. The edge is taken to be ${FEET_TO_EDGE} ft away; press the condition to end it sooner.`;
  return [
    {
      power: { name: 'Push through the web', summary, targets: 'none', effects: [] },
      tactic: 'escape',
      perform(context) {
        const points = (strands.points ?? 0) + feet;
        const out = points >= FEET_TO_EDGE;
        if (out) endConditions(context, creature, ({ name }) => name === strands.name);
        else setCondition(creature, { ...strands, points });
        const why = `${feet} ft a round: ${points} ft of ${FEET_TO_EDGE}`;
        context.log?.({
          kind: 'movement',
          about: strands.name,
          success: out,
          who: creature.name,
          did: out ? 'is out of' : 'pushes through',
          what: 'the web',
          why,
        });
      },
    },
  ];
}
