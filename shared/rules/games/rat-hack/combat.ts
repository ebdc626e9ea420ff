import { InputError } from '../../../base/errors';
import { formatDice } from '../../../dice/expression';
import { statedDice } from '../../../dice/stated';
import { d20Chance } from '../../../engine/combat/d20';
import { needsNoRoll } from '../../../engine/combat/helpless';
import { recalled, recalledOfPair } from '../../../engine/combat/recall';
import { SEES_UNSEEN, UNSEEN } from '../../../engine/combat/sight';
import { tagsOfAttack } from '../../../engine/combat/weapon-tags';
import { edgeOn, hasTrait, modifiersOn, tagsOf, valuesOf } from '../../../engine/effects/traits';
import { levelOf } from '../../../engine/effects/use';
import { ABILITIES, type Character, type Creature, type Foe, isFoe } from '../../../model/campaign/creature';
import type { Attack } from '../../../model/content/monster';
import type { CombatRules, HitResult, RollNeeded, Ruling } from '../../api/combat';
import type { RollContext } from '../../api/context';
import type { GameParts } from '../../api/game';
import { rollBlow, tagsFacing } from '../../kit/damage';
import { armorOf, soak } from './armor';
import { actionsOf, attacksInRound } from './feats';
import { isInPain } from './numbers';
import { createRound } from './round';
import { describeSave, rollSave } from './saves';
import { attacksOf } from './sheet';
import { rollForMonster, rollTest, rollUnder, type Terms, termsOf, type Test, underNow } from './test';
import { createWounds } from './wounds';

const IN_PAIN = [{ label: 'pain', value: -1 }];

function withMoreDice(attack: Attack, times: number): Attack {
  const { terms, constant } = statedDice(attack.damage ?? '0');
  return {
    ...attack,
    damage: formatDice({ terms: terms.map((term) => ({ ...term, count: times * term.count })), constant }),
  };
}

export function createCombat(parts: GameParts): CombatRules {
  const { house, traitsOf } = parts;

  function attackTest(character: Character, defender: Creature, attack: Attack, ruling: Ruling): Test {
    return {
      character,
      ability: attack.ranged ? 'dex' : 'str',
      against: isFoe(defender) ? defender : null,
      ruling,
      on: 'attack',
      tags: tagsFacing(traitsOf, attack, defender),
      bonuses: [
        { label: 'bonus', value: character.stats.attackBonus ?? 0 },
        { label: attack.name, value: attack.toHit ?? 0 },
      ],
    };
  }

  /** A monster makes no attack roll, so whatever would help or hinder one does the opposite to the dodge. */
  function defenceTest(attacker: Foe, character: Character, attack: Attack, ruling: Ruling): Test {
    const [sources, facing] = [traitsOf(attacker), tagsFacing(traitsOf, attack, character)];
    const own = edgeOn(sources, 'attack', facing);
    const turned = own && (own === 'advantage' ? 'disadvantage' : 'advantage');
    return {
      character,
      ability: 'dex',
      against: attacker,
      ruling: turned ? { ...ruling, edge: (ruling.edge ?? turned) === turned ? turned : undefined } : ruling,
      tags: ['defence', ...tagsFacing(traitsOf, attack, attacker)],
      bonuses: modifiersOn(sources, 'attack', facing).map(({ label, value }) => ({ label, value: -value })),
    };
  }

  /** A blow at the unseen is at disadvantage, or is dodged with advantage (filled in). */
  function withSight(attacker: Creature, defender: Creature, ruling: Ruling): Ruling {
    const [ours, theirs] = [tagsOf(traitsOf(attacker), attacker), tagsOf(traitsOf(defender), defender)];
    if (!theirs.includes(UNSEEN) || ours.includes(SEES_UNSEEN)) return ruling;
    const edge = isFoe(attacker) ? 'advantage' : 'disadvantage';
    return { ...ruling, edge: (ruling.edge ?? edge) === edge ? edge : undefined };
  }

  /** For a blow by a character, or at one. */
  function termsOfBlow(attacker: Creature, defender: Creature, attack: Attack, ruled: Ruling): Terms | null {
    const ruling = withSight(attacker, defender, ruled);
    if (!isFoe(attacker)) return termsOf(parts, attackTest(attacker, defender, attack, ruling));
    return isFoe(defender) ? null : termsOf(parts, defenceTest(attacker, defender, attack, ruling));
  }

  const usualTerms = recalledOfPair((attacker, defender, attack) => termsOfBlow(attacker, defender, attack, {}));

  const cannotDodge = recalled((creature) => {
    const sources = traitsOf(creature);
    return hasTrait(sources, 'hitWithoutRoll') || (!isFoe(creature) && hasTrait(sources, 'helpless'));
  });

  const isMissileProof = recalled((creature) => valuesOf(traitsOf(creature), 'is').flat().includes('missile-proof'));

  const firstAttack = recalled((creature) => attacksOf(parts, creature).slice(0, 1));

  const isOpenInMelee = recalled((creature) => needsNoRoll(traitsOf(creature), undefined));

  function isDefenceless(creature: Creature, attack?: Attack): boolean {
    return creature.hp <= 0 || cannotDodge(creature) || (isOpenInMelee(creature) && attack?.ranged !== true);
  }

  function glancesOff(attack: Attack | undefined, defender: Creature): boolean {
    return attack?.ranged === true && isMissileProof(defender) && !tagsOfAttack(attack).includes('magic');
  }

  function needed(attacker: Creature, defender: Creature, attack: Attack): RollNeeded {
    if (glancesOff(attack, defender)) return { face: 0, text: 'cannot hit', chance: 0 };
    if (isDefenceless(defender, attack)) return { face: 1, text: 'needs no roll', chance: 1 };
    const terms = usualTerms(attacker, defender, attack);
    if (!terms) {
      const face = 10 + levelOf(attacker) - levelOf(defender);
      return { face, text: `under ${face}`, chance: d20Chance(face - 1) };
    }
    const dodged = isFoe(attacker);
    const face = underNow(dodged ? defender : attacker, terms);
    const chance = dodged
      ? 1 - d20Chance(Math.min(19, face - 1), terms.edge)
      : d20Chance(Math.max(1, face - 1), terms.edge);
    return { face, text: `${terms.ability.toUpperCase()} under ${face}`, chance };
  }

  function rollToHit(
    context: RollContext,
    attacker: Creature,
    defender: Creature,
    attack: Attack,
    ruling: Ruling,
  ): HitResult {
    if (glancesOff(attack, defender)) return { hit: false, why: 'proof against normal missiles' };
    if (ruling.certain) return { hit: true, why: ruling.certain };
    if (isDefenceless(defender, attack)) return { hit: true, why: 'helpless, so no roll' };
    const terms =
      ruling.bonus || ruling.edge
        ? termsOfBlow(attacker, defender, attack, ruling)
        : usualTerms(attacker, defender, attack);
    if (!terms) {
      const { passed, face, why } = rollForMonster(context, levelOf(attacker) - levelOf(defender));
      return { hit: passed, face: 21 - face, why };
    }
    const dodged = isFoe(attacker);
    const { passed, face, why } = rollUnder(context, dodged ? defender : attacker, terms);
    return dodged
      ? { hit: !passed || face === 20, face, critical: face === 20, dodged, why }
      : { hit: passed || face === 1, face: 21 - face, critical: face === 1, dodged, why };
  }

  const facing = recalledOfPair((attacker, defender, attack) =>
    armorOf(parts, defender, tagsFacing(traitsOf, attack, attacker)),
  );

  /** A critical doubles the dice; then come modifiers, then armour. */
  const rollDamage: CombatRules['rollDamage'] = (context, attacker, defender, attack, { critical }, { backstab }) => {
    const blow = rollBlow(traitsOf, isFoe(attacker) ? context.dice : context.rollerDice, {
      attacker,
      defender,
      attack: backstab ? withMoreDice(attack, backstab) : attack,
      doubledBy: critical ? 'critical' : undefined,
      modifiers: isInPain(attacker) ? IN_PAIN : undefined,
    });
    const soaked = soak(
      parts,
      context,
      defender,
      blow.damage,
      attack.tags?.includes('piercing-armor') ? 1 : 0,
      facing(attacker, defender, attack),
    );
    return { damage: soaked.damage, why: blow.why + soaked.why };
  };

  function rollCheck(
    context: RollContext,
    creature: Creature,
    check: string,
    ruling: Ruling,
    against: Foe | null,
  ): boolean {
    if (isFoe(creature))
      throw new InputError(`Monsters make no tests here. Have a character test against ${creature.name}.`);
    const ability = ABILITIES.find((name) => name === check);
    if (!ability) throw new InputError('A save is a test of one stat here. Choose STR, DEX, CON, INT, WIS or CHA.');
    const { passed, why } = rollTest(parts, context, { character: creature, ability, against, ruling });
    context.log?.({
      who: creature.name,
      did: passed ? 'passes' : 'fails',
      what: `a ${ability.toUpperCase()} test`,
      why,
    });
    return passed;
  }

  return {
    ...createRound(parts),
    bindingDeclarations: false,
    defenderRolls: (attacker, defender) =>
      isFoe(attacker) &&
      !isFoe(defender) &&
      !isDefenceless(defender) &&
      !glancesOff(firstAttack(attacker)[0], defender),
    attacksInRound: (creature, routine) => attacksInRound(parts, creature, routine),
    // A fighter's further attacks go to creatures no stronger than the last.
    mayTurnOn: (last, next) => next === last || levelOf(next) <= levelOf(last),
    needed,
    neededLabels: { attacking: 'is dodged under', attacked: 'is hit under' },
    rollToHit,
    rollDamage,
    soak: (context, creature, damage) => soak(parts, context, creature, damage),
    checksOf: (creature) => (isFoe(creature) ? [] : ABILITIES.map((id) => ({ id, label: id.toUpperCase() }))),
    rollCheck,
    rollSave: (...given) => rollSave(parts, ...given),
    describeSave: (...given) => describeSave(parts, ...given),
    actionsOf: (creature) => actionsOf(parts, creature),
    actionsOfFoe: (creature) => actionsOf(parts, creature),
    fallDamage: { dice: '1d6', perFeet: 10, filledIn: true },
    ...createWounds(house),
  };
}
