import { explainRoll, roll } from '../../../../dice/roll';
import { statedDice } from '../../../../dice/stated';
import { hasCondition, removeCondition, setCondition } from '../../../../engine/effects/conditions';
import { tagsOf } from '../../../../engine/effects/traits';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { SpecialAction } from '../../../api/combat';
import type { RulesContext } from '../../../api/context';
import type { RatHackParts } from '../parts';
import { backstab, type BackstabRule, strikeOnce } from '../../../kit/backstab';
import { featureActions } from '../../../kit/features';
import { weaponTags } from '../items/traits';
import { classLevelOf, wholeHitDice } from '../numbers';
import { spellActionsOf } from '../magic/spell-actions';
import { rollForMonster, rollTest } from './ability-test';

/** A test for each undead, with its hit dice as the penalty. */
function banish(parts: RatHackParts, context: RulesContext, cleric: Creature, targets: readonly Creature[]): void {
  for (const target of targets) {
    if (!isFoe(target) || !tagsOf(parts.traitsOf(target), target).includes('undead')) {
      context.log?.({ kind: 'no-effect', about: 'turn-undead', who: target.name, did: 'is not undead' });
      continue;
    }
    const bonuses = [{ label: 'hit dice', value: -wholeHitDice(target) }];
    const { passed, why } = isFoe(cleric)
      ? rollForMonster(context, classLevelOf(cleric) - wholeHitDice(target))
      : rollTest(parts, context, {
          character: cleric,
          ability: 'wis',
          against: null,
          ruling: {},
          tags: ['banish'],
          bonuses,
        });
    const away = passed ? roll(statedDice('2d4'), context.dice) : null;
    if (away) setCondition(target, { name: 'turned', rounds: away.total });
    context.log?.({
      kind: 'turning',
      success: passed,
      who: target.name,
      did: passed ? 'is banished' : 'is not banished',
      why: away ? `${why} · flees for ${explainRoll(away)} rounds` : why,
    });
  }
}

function setWeapon({ house }: RatHackParts, character: Character): SpecialAction[] {
  if (!weaponTags(house, character).includes('set')) return [];
  return [
    {
      power: {
        name: 'Set weapon',
        summary: `The ${character.weapon.name} is set, and hurts whoever charges it without a roll to hit.`,
        targets: 'one',
        effects: [],
      },
      hostile: true,
      perform: (context, [target]) =>
        target && strikeOnce(context, character, target, { certain: 'set against a charge' }),
    },
  ];
}

/** First aid is listed among the patient's actions, and its target is whoever gives the care. */
function firstAid(patient: Character): SpecialAction {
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
      const objection = carer.hp <= 0 ? 'is in no state to act' : seat?.acted && 'has already acted this round';
      if (seat) seat.acted = true;
      removeCondition(patient, 'dying');
      log?.({
        kind: 'condition-ended',
        about: 'dying',
        who: carer.name,
        did: 'tends',
        what: patient.name,
        why: 'no longer dying',
        warning: objection ? `${carer.name} ${objection}.` : undefined,
      });
    },
  };
}

const SNEAK_ATTACK: BackstabRule = {
  name: 'Sneak attack',
  summary: 'From stealth: advantage to hit, and two dice of damage.',
  bonus: 'advantage',
  times: 2,
};

export function actionsOf(parts: RatHackParts, creature: Creature): SpecialAction[] {
  const { index } = parts;
  const has = (procedure: string): boolean =>
    (isFoe(creature) || creature.hireling?.fights !== false) && index.levelFor(creature, procedure) > 0;
  const banishing: SpecialAction = {
    power: {
      name: 'Banish undead',
      summary: 'A WIS test for each one Nearby, with its hit dice added to the roll. It flees for 2d4 rounds.',
      targets: 'many',
      effects: [],
    },
    hostile: true,
    tactic: 'turn',
    perform: (context, targets) => banish(parts, context, creature, targets),
  };
  const own = [
    ...featureActions(index, creature),
    ...(has('turn-undead') ? [banishing] : []),
    ...(has('backstab') ? [backstab(SNEAK_ATTACK, creature)] : []),
  ];
  if (isFoe(creature)) return [...own, ...spellActionsOf(parts.house, creature)];
  return [
    ...(hasCondition(creature, 'dying') ? [firstAid(creature)] : []),
    ...own,
    ...setWeapon(parts, creature),
    ...spellActionsOf(parts.house, creature),
  ];
}
