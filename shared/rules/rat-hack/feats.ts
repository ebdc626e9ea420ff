import { type Character, type Creature, isFoe } from '../../campaign/creature';
import { strike } from '../../combat/strike';
import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { tagsOf } from '../../effects/traits';
import { hasCondition, setCondition } from '../core/conditions';
import type { Feat, Ruling, Stage } from '../ruleset';
import { weaponTags } from './items/traits';
import { wholeHitDice } from './numbers';
import { spellFeats } from './spell-feats';
import { rollTest } from './test';
import { time } from './time';
import { traitsOf } from './traits';

/** A test for each undead, with its hit dice as the penalty. */
function banish(stage: Stage, cleric: Character, targets: readonly Creature[]): void {
  for (const target of targets) {
    if (!isFoe(target) || !tagsOf(traitsOf(target), target).includes('undead')) {
      stage.log?.({ who: target.name, did: 'is not undead' });
      continue;
    }
    const bonuses = [{ label: 'hit dice', value: -wholeHitDice(target) }];
    const { passed, why } = rollTest(stage, {
      character: cleric,
      ability: 'wis',
      against: null,
      ruling: {},
      tags: ['banish'],
      bonuses,
    });
    const away = passed ? roll(statedDice('2d4'), stage.dice) : null;
    if (away) setCondition(target, { name: 'turned', rounds: away.total });
    stage.log?.({
      who: target.name,
      did: passed ? 'is banished' : 'is not banished',
      why: away ? `${why} · flees for ${explainRoll(away)} rounds` : why,
    });
  }
}

function attackOnce(stage: Stage, character: Character, [target]: readonly Creature[], ruling: Ruling): void {
  const [attack] = stage.rules.sheet.attacksOf(character);
  if (attack && target) strike(stage, character, target, attack, ruling);
}

function setWeapon(character: Character): Feat[] {
  if (!weaponTags(character).includes('set')) return [];
  return [
    {
      power: {
        name: 'Set weapon',
        summary: `The ${character.weapon.name} is set, and hurts whoever charges it without a roll to hit.`,
        targets: 'one',
        effects: [],
      },
      hostile: true,
      perform: (stage, targets) => attackOnce(stage, character, targets, { certain: 'set against a charge' }),
    },
  ];
}

const TENDED: Feat = {
  power: {
    name: 'First aid',
    summary: 'A friend’s care stops the count of five rounds. The patient stays down until healed or rested.',
    targets: 'self',
    effects: [{ removes: ['dying'] }],
  },
  free: true,
};

export function featsOf(character: Character): Feat[] {
  const feats: Record<string, Feat> = {
    fighter: {
      power: {
        name: 'Second wind',
        summary: 'Once an hour, in a fight.',
        targets: 'self',
        effects: [{ heal: '1d8' }],
        recharge: 3600 / time.roundSeconds,
      },
      free: true,
    },
    cleric: {
      power: {
        name: 'Banish undead',
        summary: 'A WIS test for each one Nearby, with its hit dice added to the roll. It flees for 2d4 rounds.',
        targets: 'many',
        effects: [],
      },
      hostile: true,
      perform: (stage, targets) => banish(stage, character, targets),
    },
    thief: {
      power: {
        name: 'Sneak attack',
        summary: 'From stealth: advantage to hit, and two dice of damage.',
        targets: 'one',
        effects: [],
      },
      hostile: true,
      perform: (stage, targets) => attackOnce(stage, character, targets, { edge: 'advantage', stealthy: true }),
    },
  };
  const trained = character.hireling?.fights === false ? [] : character.classId.split('/');
  return [
    ...(hasCondition(character, 'dying') ? [TENDED] : []),
    ...trained.flatMap((classId) => feats[classId] ?? []),
    ...setWeapon(character),
    ...spellFeats(character),
  ];
}
