import { strike } from '../../../engine/combat/strike';
import { hasCondition, removeCondition, setCondition } from '../../../engine/effects/conditions';
import { type Character, type Creature, type Foe, isFoe } from '../../../model/campaign/creature';
import type { Power } from '../../../model/content/effect';
import { countsAs } from '../../../model/content/monster';
import type { SpecialAction } from '../../api/combat';
import { offHandWeapon } from './attacks';
import { DYING, TWO_WEAPONS_DRAWN } from './conditions';
import type { Footing } from './footing';
import { stealthUnder } from './stealth';
import { levelInClass } from './traits';
import { turningUnder } from './turning';

const ROUNDS_A_WEEK = 7 * 1440;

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

function paladinsPowers(level: number): Power[] {
  if (level === 0) return [];
  return [
    {
      name: 'Lay on hands',
      purpose: 'heal',
      summary: `Restores ${2 * level} hit points (filled in).`,
      targets: 'one',
      perDay: 1,
      effects: [{ heal: String(2 * level) }],
    },
    {
      name: 'Cure disease by touch',
      purpose: 'none',
      summary: 'Once a week for every five levels (filled in).',
      targets: 'one',
      recharge: Math.floor(ROUNDS_A_WEEK / Math.ceil(level / 5)),
      effects: [{ removes: ['diseased', 'rotting', 'wasting'] }],
    },
  ];
}

function monksPowers(level: number): Power[] {
  const powers: [from: number, Power][] = [
    [
      7,
      {
        name: 'Heal self',
        purpose: 'heal',
        summary: '1d4+1 hit points, and 1 more for each level past 7 (filled in).',
        targets: 'self',
        perDay: 1,
        effects: [{ heal: `1d4+${Math.max(1, level - 6)}` }],
      },
    ],
    [
      13,
      {
        name: 'Quivering palm',
        purpose: 'attack',
        summary: 'Once a week, a touch kills a living creature with no more hit dice than the monk (filled in).',
        targets: 'one',
        recharge: ROUNDS_A_WEEK,
        effects: [{ unless: ['undead'], belowHitDice: level + 1, attackRoll: true, kills: true }],
      },
    ],
  ];
  return powers.filter(([from]) => level >= from).map(([, power]) => power);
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

export function featsUnder(footing: Footing): (creature: Creature) => SpecialAction[] {
  const [turning, stealth] = [turningUnder(footing.house), stealthUnder(footing)];
  return (creature) => [
    ...(hasCondition(creature, DYING) ? [BINDING] : []),
    ...turning(creature),
    ...stealth(creature),
    ...[...paladinsPowers(levelInClass(creature, 'paladin')), ...monksPowers(levelInClass(creature, 'monk'))].map(
      (power) => ({
        power,
      }),
    ),
    ...(isFoe(creature) ? volleys(creature) : secondWeapon(creature)),
  ];
}
