import { strike } from '../../../../engine/combat/strike';
import { hasCondition, removeCondition, setCondition } from '../../../../engine/effects/conditions';
import { type Character, type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import { countsAs } from '../../../../model/content/monster';
import type { SpecialAction } from '../../../api/combat';
import { daylightActions } from '../../../kit/daylight';
import { DYING } from '../../../kit/dying';
import { TWO_WEAPONS_DRAWN } from '../magic/conditions';
import type { FirstEditionParts } from '../parts';
import { keptActions } from '../party/oaths';
import { offHandWeapon } from './attacks';
import { createStealthActions } from './stealth';
import { createTurning } from './turning';

const BINDING: SpecialAction = {
  power: {
    name: 'Have wounds bound',
    purpose: 'none',
    summary: 'A friend spends the round on it, and no more hit points are lost.',
    targets: 'self',
    effects: [{ removes: [DYING] }],
  },
  free: true,
};

const SPIKE = { name: 'spike', damage: '1d4+1', ranged: true, tags: ['piercing', 'normal missile'] };
const SPIKES_A_VOLLEY = 6;

function volleys(foe: Foe): SpecialAction[] {
  if (!countsAs(foe.monster, 'spike-tailed')) return [];
  const summary = `${SPIKES_A_VOLLEY} spikes of ${SPIKE.damage}, shared among the targets. Each needs a hit.`;
  const perform: SpecialAction['perform'] = (context, targets) => {
    for (let spike = 0; spike < SPIKES_A_VOLLEY; spike++) {
      const target = targets[spike % targets.length];
      if (target) strike(context, foe, target, SPIKE, {});
    }
  };
  return [
    {
      power: {
        name: 'Volley of spikes',
        summary,
        purpose: 'attack',
        targets: 'many',
        takes: SPIKES_A_VOLLEY,
        perDay: 4,
        effects: [{ attackRoll: true, damage: SPIKE.damage, tags: SPIKE.tags }],
      },
      hostile: true,
      perform,
    },
  ];
}

function secondWeapon(character: Character): SpecialAction[] {
  const weapon = offHandWeapon(character);
  const drawn = hasCondition(character, TWO_WEAPONS_DRAWN);
  if (!weapon && !drawn) return [];
  return [
    {
      power: {
        name: drawn ? 'One weapon' : 'Two weapons',
        summary: drawn
          ? 'Puts the second weapon away.'
          : `One more attack a round, with the ${weapon?.name}: −2 with the main hand and −4 with the other, eased by Dexterity.`,
        targets: 'none',
        effects: [],
      },
      free: true,
      perform: () =>
        drawn
          ? removeCondition(character, TWO_WEAPONS_DRAWN)
          : setCondition(character, { name: TWO_WEAPONS_DRAWN, rounds: null }),
    },
  ];
}

export function createActions(parts: FirstEditionParts): (creature: Creature) => SpecialAction[] {
  const [turning, stealth] = [createTurning(parts), createStealthActions(parts)];
  return (creature) => [
    ...(hasCondition(creature, DYING) ? [BINDING] : []),
    ...turning(creature),
    ...stealth(creature),
    ...keptActions(parts.house, creature),
    ...daylightActions(creature, 'sun-shy', 'in sunlight'),
    ...(isFoe(creature) ? volleys(creature) : secondWeapon(creature)),
  ];
}
