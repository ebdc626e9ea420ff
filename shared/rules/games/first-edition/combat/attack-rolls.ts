import { statedDice } from '../../../../dice/stated';
import { FACE_TO_FACE } from '../../../../engine/combat/battlefield';
import { sumOf } from '../../../../engine/combat/d20';
import { hasCondition, setCondition } from '../../../../engine/effects/conditions';
import { sharesTag, tagsOf } from '../../../../engine/effects/traits';
import { withBonus } from '../../../../engine/items/arms';
import { classIndexOf } from '../../../../engine/party/class-index';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { CreatureState } from '../../../../model/campaign/creature-state';
import type { Attack } from '../../../../model/content/monster';
import type { Situation } from '../../../api/battlefield';
import type { CombatRules, HitResult, Modifier } from '../../../api/combat';
import type { RulesContext } from '../../../api/context';
import type { House } from '../../../api/game';
import type { DamageTerms, Profile } from '../../../api/profile';
import {
  type Aim,
  classicCombat,
  type ClassicMatchup,
  modifiersToHit,
  type Opponent,
} from '../../../kit/classic-combat';
import { damageTerms, tagsFacing } from '../../../kit/damage';
import { isWastedOn, OFF_HAND, offHandWeapon, OPEN_HAND, specialityOf } from './attacks';
import { TWO_WEAPONS_DRAWN } from '../magic/conditions';
import type { Footing } from '../parts';
import { INTO_THE_PRESS, NATURAL_TWENTIES, SPECIALISATION, TWO_WEAPON_RANGERS } from '../house-rules';
import { specialisationIn, TWO_WEAPONS, weaponModifiers } from '../party/proficiency';
import { rangePenalty } from './range';
import { weaponOf } from '../items/weapons';

const STUNS_BY = 5;
/** What each rank in the two-weapon style takes off both penalties. */
const TWO_WEAPON_RELIEF = [1, 2, 4];

/** A listed weapon's other dice, with the same bonus. Dice that were typed, or are not the weapon's own, stand. */
function againstLarge(house: House, attacker: Creature, attack: Attack): Attack {
  const { damage, thrownDamage = damage, largeDamage } = weaponOf(house, attack) ?? {};
  const usual = attack.ranged ? thrownDamage : damage;
  if (!usual || !largeDamage || attack.damage === undefined || attacker.stats.damage !== undefined) return attack;
  const bonus = statedDice(attack.damage).constant - statedDice(usual).constant;
  return withBonus(usual, bonus) === withBonus(attack.damage, 0)
    ? { ...attack, damage: withBonus(largeDamage, bonus) }
    : attack;
}

export function specialistsDamage(house: House, attacker: Creature, attack: Attack): Modifier[] {
  const speciality = attacker.stats.damage === undefined && specialityOf(house, attacker, attack);
  return speciality ? [{ label: SPECIALISATION.label, value: speciality.double ? 3 : 2 }] : [];
}

export interface FirstEditionMatchup extends ClassicMatchup {
  /** Whether it is an extra attack that the defender is too great a foe for. */
  readonly isWasted: boolean;
  /** Whether the defender may save to dodge it. */
  readonly mayBeDodged: boolean;
  /** The lowest face on which it stuns. */
  readonly stunsFrom: number;
}

export interface Blows {
  readonly rules: Pick<CombatRules<FirstEditionMatchup>, keyof ReturnType<typeof classicCombat>>;
  /** What the die must show, face to face, with no bound put on it. */
  readonly faceNeeded: (attacker: CreatureState, defender: CreatureState, attack: Attack) => number;
}

export function blowsUnder(
  { house, traitsOf, numbers, deftnessOf }: Footing,
  rollSave: CombatRules['rollSave'],
): Blows {
  const training = weaponModifiers(house);
  const index = classIndexOf(house);

  function twoWeapons(character: Character, attack: Attack): Modifier[] {
    if (attack.ranged || !hasCondition(character, TWO_WEAPONS_DRAWN) || !offHandWeapon(character)) return [];
    const penalty = Math.min(0, (attack.tags?.includes(OFF_HAND) ? -4 : -2) + deftnessOf(character));
    const rank = house.on(TWO_WEAPON_RANGERS.id) ? (specialisationIn(character, TWO_WEAPONS)?.rank ?? 0) : 0;
    const relief = TWO_WEAPON_RELIEF[Math.min(rank, TWO_WEAPON_RELIEF.length) - 1] ?? 0;
    return [
      { label: 'two weapons', value: penalty },
      { label: TWO_WEAPON_RANGERS.label, value: Math.min(-penalty, relief) },
    ];
  }

  function skillOf(character: Character, attack: Attack): Modifier[] {
    const speciality = character.stats.attackBonus === undefined && specialityOf(house, character, attack);
    return [
      ...(attack.base ? training(character, attack.base) : []),
      ...(speciality ? [{ label: SPECIALISATION.label, value: speciality.double ? 3 : 1 }] : []),
      ...twoWeapons(character, attack),
    ];
  }

  function aimOf(attacker: Opponent, defender: Opponent, attack: Attack, situation: Situation): Aim {
    const { creature, tags } = attacker;
    const armorClass = numbers.armorClassOf(defender.creature, tagsFacing(attack, attacker));
    const line = numbers.lineOf(creature);
    const natural = house.on(NATURAL_TWENTIES.id) && line.needed(armorClass + 1) >= 20;
    return {
      target: line.needed(armorClass),
      modifiers: modifiersToHit(attacker, defender, attack, [
        { label: 'in sunlight', value: tags.includes('sun-shy') && tags.includes('in sunlight') ? -1 : 0 },
        ...(isFoe(creature) ? [] : skillOf(creature, attack)),
        ...rangePenalty(house, creature, attack, situation),
      ]),
      leastFace: natural ? 20 : undefined,
      note: [
        line.note,
        natural && NATURAL_TWENTIES.label,
        attack.tags?.includes(INTO_THE_PRESS.id) && INTO_THE_PRESS.label,
      ]
        .filter(Boolean)
        .join(', '),
    };
  }

  /** Why a blow that was well aimed comes to nothing. */
  function foiled(context: RulesContext, attacker: Creature, defender: Creature, mayBeDodged: boolean): string | null {
    const saves = (creature: Creature, name: string, tag: string): boolean =>
      rollSave({ ...context, rollerDice: context.dice }, creature, { name, tags: [tag], source: null, bonus: 0 }, {});
    if (hasCondition(defender, 'in sanctuary') && !saves(attacker, 'Sanctuary', 'spell'))
      return 'kept off by sanctuary';
    if (hasCondition(defender, 'blinking') && context.dice.roll(2) === 1)
      return 'it has blinked away, as it does on d2 1';
    return mayBeDodged && saves(defender, 'A missile', 'dodge') ? 'dodged' : null;
  }

  function damageOf(attacker: Profile, defender: Profile, usual: Attack): DamageTerms {
    const { creature } = attacker;
    const isFavoured = ({ procedure, tags }: { procedure?: string; tags?: readonly string[] }): boolean =>
      procedure === 'favoured-enemy' && !usual.ranged && isFoe(defender.creature) && sharesTag(tags, defender.tags);
    const favoured = index.featuresOf(creature).filter(isFavoured);
    const attack = defender.tags.includes('large') ? againstLarge(house, creature, usual) : usual;
    return damageTerms(attacker, defender, attack, {
      modifiers: [
        ...specialistsDamage(house, creature, usual),
        ...favoured.map(({ label, level }) => ({ label, value: level })),
      ],
      note: attack.damage === usual.damage ? undefined : 'dice for a large foe',
    });
  }

  const classic = classicCombat({ aimOf, damageOf, backstabMultiplies: 'the dice' });

  function opponentOf(creature: CreatureState): Opponent {
    const traits = traitsOf(creature);
    return { creature, traits, tags: tagsOf(traits, creature) };
  }

  return {
    faceNeeded(attacker, defender, attack) {
      const { target, modifiers } = aimOf(opponentOf(attacker), opponentOf(defender), attack, FACE_TO_FACE);
      return target - sumOf(modifiers);
    },
    rules: {
      ...classic,
      matchup(attacker, defender, attack, situation) {
        const usual = classic.matchup(attacker, defender, attack, situation);
        const stuns = attack.tags?.includes(OPEN_HAND) && !defender.tags.includes('undead');
        return {
          ...usual,
          isWasted: isWastedOn(house, attack, attacker.creature, defender.creature),
          mayBeDodged: usual.tags.includes('normal missile') && index.levelFor(defender.creature, 'dodge-missiles') > 0,
          stunsFrom: stuns ? usual.needed.face + STUNS_BY : Infinity,
        };
      },
      rollToHit(context, attacker, defender, matchup, ruling): HitResult {
        const { isWasted, mayBeDodged } = matchup;
        if (isWasted) return { hit: false, why: `too great a foe for an extra attack (${INTO_THE_PRESS.label})` };
        if (ruling.certain) return { hit: true, why: ruling.certain };
        const result = classic.rollToHit(context, attacker, defender, matchup, ruling);
        const isElusive = result.hit && (mayBeDodged || defender.conditions.length > 0);
        const why = isElusive ? foiled(context, attacker, defender, mayBeDodged) : null;
        return why ? { ...result, hit: false, why: `${result.why} · ${why}` } : result;
      },
      rollDamage(context, attacker, defender, matchup, result, ruling) {
        const blow = classic.rollDamage(context, attacker, defender, matchup, result, ruling);
        if ((result.face ?? 0) < matchup.stunsFrom) return blow;
        const rounds = context.dice.roll(6);
        setCondition(defender, { name: 'stunned', rounds });
        return { ...blow, why: `${blow.why} · ${STUNS_BY} or more to spare, so stunned for 1d6 (${rounds}) rounds` };
      },
    },
  };
}
