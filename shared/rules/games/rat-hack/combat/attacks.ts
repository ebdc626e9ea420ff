import { formatDice } from '../../../../dice/expression';
import { statedDice } from '../../../../dice/stated';
import { d20Chance, sumOf } from '../../../../engine/combat/d20';
import { needsNoRoll } from '../../../../engine/combat/helpless';
import { SEES_UNSEEN, UNSEEN } from '../../../../engine/combat/sight';
import { tagsOfAttack } from '../../../../engine/combat/weapon-tags';
import { edgeOn, hasTrait, modifiersOn } from '../../../../engine/effects/traits';
import { levelOf } from '../../../../engine/effects/use';
import { classIndexOf } from '../../../../engine/party/class-index';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Attack } from '../../../../model/content/monster';
import type { CombatRules, Modifier, Ruling } from '../../../api/combat';
import type { GameParts } from '../../../api/game';
import type { DamageTerms, Matchup, Profile } from '../../../api/profile';
import { damageTerms, rollBlow, tagsFacing, withModifier } from '../../../kit/damage';
import { termsIn } from '../../../kit/situation';
import { armorOf, soak } from './armor';
import { SITUATIONS } from './moves';
import { classLevelOf, damageEditedBy, isInPain } from '../numbers';
import { rollForMonster, rollUnder, type TestTerms, termsOf, rollUnderTarget } from './ability-test';

interface RatHackMatchup extends Matchup {
  readonly attacker: Profile;
  readonly defender: Profile;
  /** The test of whichever of the two is a character, with no ruling. Null between two monsters. */
  readonly test: TestTerms | null;
  /** What the ground and the light do for the attacker. */
  readonly terms: readonly Modifier[];
  readonly glancesOff: boolean;
  readonly needsNoRoll: boolean;
  readonly armor: ReturnType<typeof armorOf>;
}

const MOST_ATTACKS = 5;
const PAIN = { label: 'pain', value: -1 };

/** Advantage and disadvantage cancel. */
function withEdge(ruling: Ruling, edge: Ruling['edge']): Ruling {
  return edge ? { ...ruling, edge: (ruling.edge ?? edge) === edge ? edge : undefined } : ruling;
}

/** A character tests to hit, or to dodge a monster. A blow at the unseen is at disadvantage (filled in). */
function testOf(
  parts: GameParts,
  attacker: Profile,
  defender: Profile,
  attack: Attack,
  terms: readonly Modifier[],
  ruling: Ruling,
): TestTerms | null {
  const [striker, target] = [attacker.creature, defender.creature];
  const isBlind = defender.tags.includes(UNSEEN) && !attacker.tags.includes(SEES_UNSEEN);
  const facing = tagsFacing(attack, defender);
  if (!isFoe(striker))
    return termsOf(parts, {
      character: striker,
      ability: attack.ranged ? 'dex' : 'str',
      against: isFoe(target) ? target : null,
      ruling: withEdge(ruling, isBlind ? 'disadvantage' : undefined),
      on: 'attack',
      tags: facing,
      bonuses: [
        { label: 'bonus', value: striker.stats.attackBonus ?? 0 },
        { label: attack.name, value: attack.toHit ?? 0 },
        ...terms,
      ],
    });
  if (isFoe(target)) return null;
  // A monster makes no attack roll, so whatever would help or hinder one does the opposite to the dodge.
  const own = edgeOn(attacker.traits, 'attack', facing);
  const turned = own && (own === 'advantage' ? 'disadvantage' : 'advantage');
  return termsOf(parts, {
    character: target,
    ability: 'dex',
    against: striker,
    ruling: withEdge(withEdge(ruling, isBlind ? 'advantage' : undefined), turned),
    tags: ['defence', ...tagsFacing(attack, attacker)],
    bonuses: [...modifiersOn(attacker.traits, 'attack', facing), ...terms].map(({ label, value }) => ({
      label,
      value: -value,
    })),
  });
}

/** Between two monsters: the difference in hit dice, and what the ground adds. */
function edgeBetween(attacker: Creature, defender: Creature, { terms }: RatHackMatchup): number {
  return levelOf(attacker) - levelOf(defender) + sumOf(terms);
}

function cannotDodge({ creature, traits }: Profile): boolean {
  return hasTrait(traits, 'hitWithoutRoll') || (hasTrait(traits, 'helpless') && !isFoe(creature));
}

function glancesOff(attack: Attack | undefined, { tags }: Profile): boolean {
  return attack?.ranged === true && tags.includes('missile-proof') && !tagsOfAttack(attack).includes('magic');
}

function withMoreDice(damage: DamageTerms, times: number): DamageTerms {
  const terms = damage.dice.terms.map((term) => ({ ...term, count: times * term.count }));
  return { ...damage, dice: statedDice(formatDice({ terms, constant: damage.dice.constant })) };
}

type AttackRules = 'matchup' | 'needed' | 'rollToHit' | 'rollDamage' | 'defenderRolls' | 'attackCycle' | 'mayTurnOn';

export function createAttacks(parts: GameParts): Pick<CombatRules<RatHackMatchup>, AttackRules> {
  return {
    /** A fighter attacks once for each level, except with a weapon that must be reloaded. */
    attackCycle({ creature }, _target, routine) {
      const once = !classIndexOf(parts.house).feature(creature, 'many-attacks') || routine[0]?.tags?.includes('reload');
      return [
        once ? routine : Array.from({ length: Math.min(MOST_ATTACKS, classLevelOf(creature)) }, () => routine).flat(),
      ];
    },
    // A fighter's further attacks go to creatures no stronger than the last.
    mayTurnOn: (last, next) => next === last || levelOf(next) <= levelOf(last),
    defenderRolls: (attacker, defender) =>
      isFoe(attacker.creature) &&
      !isFoe(defender.creature) &&
      !cannotDodge(defender) &&
      !glancesOff(attacker.attacks[0], defender),

    matchup(attacker, defender, attack, situation) {
      const terms = termsIn(SITUATIONS, attacker, defender, attack, situation);
      return {
        attack,
        tags: tagsOfAttack(attack),
        damage: damageTerms(attacker, defender, attack, { note: damageEditedBy(parts.house, attacker.creature) }),
        attacker,
        defender,
        terms,
        test: testOf(parts, attacker, defender, attack, terms, {}),
        glancesOff: glancesOff(attack, defender),
        needsNoRoll: cannotDodge(defender) || needsNoRoll(defender.traits, attack),
        armor: armorOf(parts, defender.creature, tagsFacing(attack, attacker)),
      };
    },

    needed(attacker, defender, matchup) {
      const { test } = matchup;
      if (matchup.glancesOff) return { face: 0, text: 'cannot hit', chance: 0, noRoll: true };
      if (matchup.needsNoRoll || defender.hp <= 0) return { face: 1, text: 'needs no roll', chance: 1, noRoll: true };
      if (!test) {
        const face = 10 + edgeBetween(attacker, defender, matchup);
        return { face, text: `under ${face}`, chance: d20Chance(face - 1) };
      }
      const dodged = isFoe(attacker);
      const face = rollUnderTarget(dodged ? defender : attacker, test);
      const chance = dodged
        ? 1 - d20Chance(Math.min(19, face - 1), test.edge)
        : d20Chance(Math.max(1, face - 1), test.edge);
      return { face, text: `${test.ability.toUpperCase()} under ${face}`, chance };
    },

    rollToHit(context, attacker, defender, matchup, ruling) {
      if (matchup.glancesOff) return { hit: false, why: 'proof against normal missiles' };
      if (ruling.certain) return { hit: true, why: ruling.certain };
      if (matchup.needsNoRoll || defender.hp <= 0) return { hit: true, why: 'helpless, so no roll' };
      const test =
        ruling.bonus || ruling.edge
          ? testOf(parts, matchup.attacker, matchup.defender, matchup.attack, matchup.terms, ruling)
          : matchup.test;
      if (!test) {
        const { passed, face, why } = rollForMonster(context, edgeBetween(attacker, defender, matchup));
        return { hit: passed, face: 21 - face, why };
      }
      const dodged = isFoe(attacker);
      const { passed, face, why } = rollUnder(context, dodged ? defender : attacker, test);
      return dodged
        ? { hit: !passed || face === 20, face, critical: face === 20, dodged, why }
        : { hit: passed || face === 1, face: 21 - face, critical: face === 1, dodged, why };
    },

    /** A critical doubles the dice; then come modifiers, then armour. */
    rollDamage(context, attacker, defender, { tags, damage, armor }, { critical }, { backstab }) {
      const dice = backstab ? withMoreDice(damage, backstab) : damage;
      const terms = isInPain(attacker) ? withModifier(dice, PAIN) : dice;
      const blow = rollBlow(
        isFoe(attacker) ? context.dice : context.rollerDice,
        terms,
        critical ? 'critical' : undefined,
      );
      const soaked = soak(parts, context, defender, blow.damage, tags.includes('piercing-armor') ? 1 : 0, armor);
      return { damage: soaked.damage, why: blow.why + soaked.why };
    },
  };
}
