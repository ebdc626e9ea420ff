import { type Character, type Creature, isFoe } from '../../campaign/creature';
import { strike } from '../../combat/strike';
import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { tagsOf } from '../../effects/traits';
import { hasCondition, removeCondition, setCondition } from '../core/conditions';
import type { Feat, Ruling, Stage } from '../ruleset';
import { weaponTags } from './items/traits';
import { classesOf, classLevelOf, wholeHitDice } from './numbers';
import { spellFeats } from './spell-feats';
import { rollForMonster, rollTest } from './test';
import { time } from './time';
import { traitsOf } from './traits';
import type { Routine } from '../../packs/monster';
import { recalled } from '../../combat/recall';

/** A test for each undead, with its hit dice as the penalty. */
function banish(stage: Stage, cleric: Creature, targets: readonly Creature[]): void {
  for (const target of targets) {
    if (!isFoe(target) || !tagsOf(traitsOf(target), target).includes('undead')) {
      stage.log?.({ who: target.name, did: 'is not undead' });
      continue;
    }
    const bonuses = [{ label: 'hit dice', value: -wholeHitDice(target) }];
    const { passed, why } = isFoe(cleric)
      ? rollForMonster(stage, classLevelOf(cleric) - wholeHitDice(target))
      : rollTest(stage, {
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

function attackOnce(stage: Stage, character: Creature, [target]: readonly Creature[], ruling: Ruling): void {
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

/** It is among the patient's powers, and is aimed at whoever gives the care. */
function firstAid(patient: Character): Feat {
  return {
    power: {
      name: 'First aid',
      summary:
        'Choose who gives it, which takes their action. It stops the count of five rounds. The patient stays down until healed or rested.',
      targets: 'one',
      effects: [],
    },
    free: true,
    perform({ fight, log }, [carer = patient]) {
      const seat = fight?.seats[carer.id];
      const broken = carer.hp <= 0 ? 'is in no state to act' : seat?.acted && 'has already acted this round';
      if (seat) seat.acted = true;
      removeCondition(patient, 'dying');
      log?.({
        who: carer.name,
        did: 'tends',
        what: patient.name,
        why: 'no longer dying',
        warning: broken ? `${carer.name} ${broken}.` : undefined,
      });
    },
  };
}

const MOST_ATTACKS = 5;

const repeated = recalled(() => new Map<Routine, Routine>());

/** A fighter attacks once for each level, except with a weapon that must be reloaded. */
export function attacksInRound(creature: Creature, routine: Routine): Routine {
  const known = repeated(creature);
  let attacks = known.get(routine);
  if (!attacks) {
    const once = classesOf(creature)[0] !== 'fighter' || routine[0]?.tags?.includes('reload');
    attacks = once
      ? routine
      : Array.from({ length: Math.min(MOST_ATTACKS, classLevelOf(creature)) }, () => routine).flat();
    known.set(routine, attacks);
  }
  return attacks;
}

/** A non-player thief's advantage is a disadvantage on the player's dodge. */
function sneakAttack(stage: Stage, thief: Creature, targets: readonly Creature[]): void {
  const dodged = targets.some((target) => stage.rules.combat.defenderRolls(thief, target));
  attackOnce(stage, thief, targets, { edge: dodged ? 'disadvantage' : 'advantage', stealthy: true });
}

export function featsOf(character: Creature): Feat[] {
  const feats: Record<string, Feat> = {
    fighter: {
      power: {
        name: 'Second wind',
        purpose: 'heal',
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
      tactic: 'turn',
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
      tactic: 'backstab',
      perform: (stage, targets) => sneakAttack(stage, character, targets),
    },
  };
  const trained = !isFoe(character) && character.hireling?.fights === false ? [] : classesOf(character);
  const own = trained.flatMap((classId) => feats[classId] ?? []);
  if (isFoe(character)) return [...own, ...spellFeats(character)];
  return [
    ...(hasCondition(character, 'dying') ? [firstAid(character)] : []),
    ...own,
    ...setWeapon(character),
    ...spellFeats(character),
  ];
}
