import { hasCondition, removeCondition } from '../../../../engine/effects/conditions';
import { procedureOf } from '../../../../engine/effects/spells';
import { modifiersOn, tagsOf } from '../../../../engine/effects/traits';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import type { CombatRules } from '../../../api/combat';
import { dyingAt } from '../../../kit/dying';
import { createAttacks } from './attacks';
import type { BasicParts } from '../parts';
import { createActions } from './actions';
import { revertShape, spreadDisease } from '../lion-castle/diseases';
import { applyCastingRules } from '../lion-castle/magic';
import { manoeuvreActions } from '../lion-castle/manoeuvres';
import { countMauling } from '../magic/lycanthropy';
import { testMorale } from './morale';
import { createReactionRoll } from './reactions';
import { MOVES } from './moves';
import { createRound } from './round';

const UNDEAD_IMMUNITIES = ['poison', 'disease', 'sleep', 'charm', 'hold', 'fear', 'mental'];

const REACTION_CHECK = { id: 'reaction', label: 'Reaction' };
const MORALE_CHECK = { id: 'nerve', label: 'Morale' };

export function createCombat(parts: BasicParts): CombatRules {
  const { house, traitsOf, saves } = parts;
  const actionsOf = createActions(parts);
  const rollReaction = createReactionRoll(parts);
  function mercenaryMorale(creature: Creature): number | undefined {
    const score = isFoe(creature) ? null : house.table('morale').cell(creature.hireling?.role ?? '', 'score');
    return typeof score === 'number' ? score : undefined;
  }
  return {
    ...createRound(parts),
    ...createAttacks(parts),
    afterHit(context, attacker, defender, damage) {
      if (!spreadDisease(context, attacker, defender, damage)) countMauling(context, defender, damage);
    },
    moves: MOVES,
    bindingDeclarations: false,
    declaredSpells: 'spoiled by wounds',
    checksOf: (creature) => [
      ...saves.checksOf(creature),
      ...(isFoe(creature) ? [] : [REACTION_CHECK]),
      ...(mercenaryMorale(creature) ? [MORALE_CHECK] : []),
    ],
    rollCheck(context, creature, check, ruling, against) {
      if (check === REACTION_CHECK.id && !isFoe(creature)) return rollReaction(context, creature, ruling);
      const morale = check === MORALE_CHECK.id ? mercenaryMorale(creature) : undefined;
      if (morale === undefined) return saves.rollCheck(context, creature, check, ruling, against);
      const modifiers = [
        ...modifiersOn(traitsOf(creature), 'check', ['morale']),
        { label: 'ruling', value: ruling.bonus ?? 0 },
      ];
      return testMorale(context, creature.name, morale, modifiers);
    },
    rollSave: saves.rollSave,
    describeSave: saves.describeSave,
    beforePower(context, user, power, targets, level) {
      if (!applyCastingRules(context, user, power)) return null;
      // Remove fear ends ordinary fear through its effects. Against magical fear, it gives a new save.
      if (procedureOf(context.rules, power) !== 'remove-fear' || power.effects.some(({ removes }) => removes))
        return power;
      for (const target of targets.filter((each) => hasCondition(each, 'afraid'))) {
        const saveRequest = { name: 'Fear', tags: ['fear', 'spell', 'magic'], source: null, bonus: level };
        if (context.rules.combat.rollSave(context, target, saveRequest, {})) removeCondition(target, 'afraid');
      }
      return power;
    },
    naturalImmunities: (foe) => (tagsOf(traitsOf(foe), foe).includes('undead') ? UNDEAD_IMMUNITIES : []),
    actionsOf: (character) => [...actionsOf(character), ...manoeuvreActions(house, character)],
    actionsOfFoe: actionsOf,
    ...dyingAt(house, { deadAt: 0, onFoeFalls: (context, foe) => revertShape(house, context, foe) }),
  };
}
