import { isFoe } from '../../../../model/campaign/creature';
import type { CreatureState } from '../../../../model/campaign/creature-state';
import type { CombatRules } from '../../../api/combat';
import { abilityChecksOf, createAbilityCheck } from '../../../kit/ability-check';
import { type Aim, classicCombat, type ClassicRule, modifiersToHit } from '../../../kit/classic-combat';
import { tagsFacing } from '../../../kit/damage';
import { createRollHighSave } from '../../../kit/saves';
import { exposedArmor, termsIn } from '../../../kit/situation';
import { createEffectAdapter } from './dangers';
import { createActions } from './actions';
import { armorClassOf, saveOf, thac0Of } from '../numbers';
import { MOVES, SITUATIONS } from './moves';
import { createRound } from './round';
import { createWounds } from './wounds';
import type { FirstQuestParts } from '../parts';

export function createCombat(parts: FirstQuestParts): CombatRules {
  const { house, traitsOf } = parts;
  const rolls = house.table('attack-rolls');
  const actionsOf = createActions(parts);

  /** Names the house rule that edited the classes' table, for a character whose number is not typed. */
  const classNote = (creature: CreatureState, stat: 'thac0' | 'save'): string =>
    isFoe(creature) || creature.stats[stat] !== undefined ? '' : house.table('classes').note;

  function rollNeeded(attacker: CreatureState, armorClass: number): Pick<Aim, 'target' | 'note'> {
    const thac0 = thac0Of(house, attacker);
    const at = [String(thac0), String(armorClass)] as const;
    const tabled = rolls.cell(...at);
    const note = rolls.noteOn(...at) || classNote(attacker, 'thac0');
    return { target: typeof tabled === 'number' ? tabled : thac0 - armorClass, note: note.slice(2, -1) };
  }

  /** No face hits or misses by itself. */
  const aimOf: ClassicRule['aimOf'] = (attacker, defender, attack, situation) => {
    const terms = termsIn(SITUATIONS, attacker, defender, attack, situation);
    const exposed = exposedArmor(terms, tagsFacing(attack, attacker), (tags) =>
      armorClassOf(parts, defender.creature, tags),
    );
    const { target, note } = rollNeeded(attacker.creature, exposed.armorClass);
    return {
      target,
      note: [exposed.note, note].filter(Boolean).join('; '),
      modifiers: modifiersToHit(attacker, defender, attack, terms),
    };
  };

  const rollSave = createRollHighSave((creature) => ({
    target: saveOf(house, creature),
    note: classNote(creature, 'save'),
  }));
  const rollAbilityCheck = createAbilityCheck(traitsOf);

  const rollCheck: CombatRules['rollCheck'] = (context, creature, check, ruling) =>
    check === 'save'
      ? rollSave(context, creature, { name: '', tags: [], source: null, bonus: 0 }, ruling)
      : rollAbilityCheck(context, creature, check, ruling);

  return {
    ...createRound(parts),
    moves: MOVES,
    bindingDeclarations: true,
    ...classicCombat({ aimOf, backstabMultiplies: 'the total' }),
    checksOf: (creature) => [{ id: 'save', label: 'Save' }, ...abilityChecksOf(creature)],
    rollCheck,
    rollSave,
    describeSave: (creature) => `saves on ${saveOf(house, creature)}`,
    actionsOf,
    actionsOfFoe: actionsOf,
    fallDamage: { dice: house.table('dangers').dice('fall', 'amount') ?? '0', perFeet: 10, filledIn: false },
    ...createWounds(house),
    adaptEffect: createEffectAdapter(house),
  };
}
