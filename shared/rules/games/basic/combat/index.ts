import { hasCondition, removeCondition } from '../../../../engine/effects/conditions';
import { procedureOf } from '../../../../engine/effects/spells';
import { modifiersOn, tagsOf } from '../../../../engine/effects/traits';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import type { CombatRules } from '../../../api/combat';
import { dyingAt } from '../../../kit/dying';
import type { FiveSaves } from '../../../kit/five-saves';
import { attacksIn } from './attacks';
import type { Book } from '../parts';
import { featsIn } from './actions';
import { revertShape, spreadDisease } from '../lion-castle/diseases';
import { worksInCastle } from '../lion-castle/magic';
import { manoeuvreFeats } from '../lion-castle/manoeuvres';
import { countMauling } from '../magic/lycanthropy';
import { holds } from './morale';
import type { BasicNumbers } from '../numbers';
import { reactionsIn } from './reactions';
import { roundIn } from './round';

/** Whatever works on the living, or on a mind. */
const UNDEAD_IMMUNITIES = ['poison', 'disease', 'sleep', 'charm', 'hold', 'fear', 'mental'];

const REACTION = { id: 'reaction', label: 'Reaction' };
const NERVE = { id: 'nerve', label: 'Morale' };

export function combatIn(book: Book, numbers: BasicNumbers, saves: FiveSaves): CombatRules {
  const { traitsOf } = book;
  const actionsOf = featsIn(book);
  const react = reactionsIn(book);
  function mercenaryMorale(creature: Creature): number | undefined {
    const score = isFoe(creature) ? null : book.house.table('morale').cell(creature.hireling?.role ?? '', 'score');
    return typeof score === 'number' ? score : undefined;
  }
  return {
    ...roundIn(book),
    ...attacksIn(book, numbers),
    afterHit(context, attacker, defender, damage) {
      if (!spreadDisease(context, attacker, defender, damage)) countMauling(context, defender, damage);
    },
    bindingDeclarations: false,
    declaredSpells: 'spoiled by wounds',
    checksOf: (creature) => [
      ...saves.checksOf(creature),
      ...(isFoe(creature) ? [] : [REACTION]),
      ...(mercenaryMorale(creature) ? [NERVE] : []),
    ],
    rollCheck(context, creature, check, ruling, against) {
      if (check === REACTION.id && !isFoe(creature)) return react(context, creature, ruling);
      const morale = check === NERVE.id ? mercenaryMorale(creature) : undefined;
      if (morale === undefined) return saves.rollCheck(context, creature, check, ruling, against);
      const modifiers = [
        ...modifiersOn(traitsOf(creature), 'check', ['morale']),
        { label: 'ruling', value: ruling.bonus ?? 0 },
      ];
      return holds(context, creature.name, morale, modifiers);
    },
    rollSave: saves.rollSave,
    describeSave: saves.describeSave,
    beforePower(context, user, power, targets, level) {
      if (!worksInCastle(context, user, power)) return null;
      // Remove fear ends ordinary fear outright. Cast in its other way, it gives a new save.
      if (procedureOf(context.rules, power) !== 'remove-fear' || power.effects.some(({ removes }) => removes))
        return power;
      for (const target of targets.filter((each) => hasCondition(each, 'afraid'))) {
        const saveRequest = { name: 'Fear', tags: ['fear', 'spell', 'magic'], source: null, bonus: level };
        if (context.rules.combat.rollSave(context, target, saveRequest, {})) removeCondition(target, 'afraid');
      }
      return power;
    },
    naturalImmunities: (foe) => (tagsOf(traitsOf(foe), foe).includes('undead') ? UNDEAD_IMMUNITIES : []),
    actionsOf: (character) => [...actionsOf(character), ...manoeuvreFeats(book.house, character)],
    actionsOfFoe: actionsOf,
    ...dyingAt(book.house, { deadAt: 0, onFoeFalls: (context, foe) => revertShape(book.house, context, foe) }),
  };
}
