import { type Character, type Creature, isFoe } from '../../campaign/creature';
import { strike } from '../../combat/strike';
import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { tagsOf } from '../../effects/traits';
import { setCondition } from '../core/conditions';
import type { Feat, Stage } from '../ruleset';
import { wholeHitDice } from './numbers';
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

function sneakAttack(stage: Stage, thief: Character, [target]: readonly Creature[]): void {
  const [attack] = stage.rules.sheet.attacksOf(thief);
  if (attack && target) strike(stage, thief, target, attack, { edge: 'advantage', stealthy: true });
}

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
      perform: (stage, targets) => sneakAttack(stage, character, targets),
    },
  };
  return character.classId.split('/').flatMap((classId) => feats[classId] ?? []);
}
